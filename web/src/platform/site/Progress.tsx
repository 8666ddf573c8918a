import type { ReadonlySignal } from "@preact/signals";
import type { Python } from "../pyodide/python";
import "./progress.css";

const WORDS = {
  fetching: "Fetching the engine",
  starting: "Starting the engine…",
  stalled: "The engine is slow to come.",
  unfetched: "The engine could not be fetched. Check your connection.",
  unstarted: "The engine could not start in this browser.",
};

interface Props {
  python: Python;
  moveKept: ReadonlySignal<boolean>;
}

/** How far Python has got. Until a move is kept, it lets every tap through but for its retry. */
export function Progress({ python, moveKept }: Props) {
  const stage = python.stage.value;
  if (stage === "ready") return null;
  const percent = Math.floor(100 * python.fetched.value);
  const troubled = stage !== "fetching" && stage !== "starting";
  const classes = ["engine", troubled && "troubled", moveKept.value && "kept"];
  return (
    <div class={classes.filter(Boolean).join(" ")} data-engine={stage}>
      {/* Starting has no measure, so then the bar claims none. */}
      {stage === "starting" ? (
        <progress key="starting" aria-label="The engine" />
      ) : (
        <progress key="fetching" aria-label="The engine" max={100} value={percent} />
      )}
      <p>
        <span aria-live="polite">
          {moveKept.value && "Your move is kept. "}
          {WORDS[stage]}
        </span>
        {stage === "fetching" && `: ${percent}%`}
        {troubled && (
          <button type="button" class="button" onClick={() => python.start()}>
            Try again
          </button>
        )}
      </p>
    </div>
  );
}
