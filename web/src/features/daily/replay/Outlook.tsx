import type { SessionResponse } from "../../../platform/api/messages.gen";
import { callApi } from "../../../platform/api/transport";
import { useRequest } from "../../../platform/api/useRequest";
import { Button } from "../../../ui/Button";
import "./outlook.css";

interface Props {
  played: SessionResponse;
  /** Whether the board has finished animating. */
  settled: boolean;
  /** The moves of the wins found so far. New ones are added, so that a hint can follow them. */
  known: string[];
  undo?(): void;
}

/** While a daily is being won back, says after each move whether a win is still known. */
export function Outlook({ played: { saved, line, frame }, settled, known, undo }: Props) {
  const { data, error } = useRequest(async () => {
    if (frame.phase !== "yours") return undefined;
    // The player need not wait for it before moving.
    const outlook = await callApi("daily_outlook", { saved, known }, { background: true });
    if (outlook.win && !known.includes(outlook.win)) known.push(outlook.win);
    return { ...outlook, line };
  }, [line]);
  const outlook = data?.line === line && (settled || data.state === "known") ? data : undefined;
  const failed = frame.phase === "yours" ? error : undefined;

  return (
    <section class="outlook card" aria-label="Win it back" data-outlook={outlook?.state ?? ""}>
      <p role="status">
        {outlook?.says ?? (failed ? "I could not check for a win." : "Checking for a win…")}
      </p>
      {outlook && outlook.state !== "known" && undo && (
        <Button gold action="take-back" onClick={undo}>
          Take it back
        </Button>
      )}
      {failed?.retry && (
        <Button quiet action="check" onClick={failed.retry}>
          Check again
        </Button>
      )}
    </section>
  );
}
