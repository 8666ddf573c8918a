import type { ReadonlySignal } from "@preact/signals";
import type { Python } from "../pyodide/python";
import "./progress.css";

const LABELS = {
  fetching: "Loading the games",
  starting: "Almost ready…",
  stalled: "Loading is taking a long time.",
  downloadFailed: "The games could not be loaded. Check your connection.",
  startFailed: "The games could not start in this browser.",
};

interface Props {
  python: Python;
  moveQueued: ReadonlySignal<boolean>;
}

/**
 * Shows Python's loading progress. Taps pass through it, except on Retry or once a move is queued.
 */
export function Progress({ python, moveQueued }: Props) {
  const status = python.status.value;
  if (status === "ready") return null;
  const percent = Math.floor(100 * python.fetched.value);
  const failed = status !== "fetching" && status !== "starting";
  const classes = ["engine", failed && "failed", moveQueued.value && "queued"];
  return (
    <div class={classes.filter(Boolean).join(" ")} data-engine={status}>
      {/* Starting has no measure, so then the bar claims none. */}
      {status === "starting" ? (
        <progress key="starting" aria-label="Loading the games" />
      ) : (
        <progress key="fetching" aria-label="Loading the games" max={100} value={percent} />
      )}
      <p>
        <span aria-live="polite">
          {moveQueued.value && "Your move is kept. "}
          {LABELS[status]}
        </span>
        {status === "fetching" && `: ${percent}%`}
        {failed && (
          <button type="button" class="button" onClick={() => python.start()}>
            Try again
          </button>
        )}
      </p>
    </div>
  );
}
