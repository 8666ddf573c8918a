import { useMemo } from "preact/hooks";
import type { RetryableError } from "../../platform/api/errors";
import { retrying, retryNow } from "../../platform/api/requests";
import type { InputStateMachine } from "../board/gameUi";
import type { GameController } from "./controller";
import "./sending.css";

/** What the play screen shows of a controller's requests. */
export function useSending<Scene, Input, Action>(
  inputMachine: InputStateMachine<Scene, Input, Action>,
  controller: GameController,
) {
  const frame = controller.frame.value;
  const pending = controller.pending?.value;
  const move = pending?.slow ? pending.move : undefined;
  /** The pending move, as it was when the player confirmed it, even if that was before a reload. */
  const preview = useMemo(
    () =>
      move && frame?.phase === "yours" ? inputMachine.show(frame.scene as Scene, move) : undefined,
    [move, frame],
  );

  const cause = retrying.value;
  const failure = controller.error.value ?? (cause ? retryingError(cause) : undefined);
  const assurance = pending ? ` Your ${pending.what} is kept.` : "";
  const actions = controller.actions.value;
  return {
    locked: pending !== undefined,
    // A quick answer must not make the buttons blink, and the controller ignores them meanwhile.
    actions: pending?.slow ? { ...actions, undo: undefined, hint: undefined } : actions,
    preview,
    message: pending?.slow ? `Your ${pending.what} is on its way…` : undefined,
    error: failure && { ...failure, message: failure.message + assurance },
  };
}

function retryingError(cause: string): RetryableError {
  return { message: `${cause} Still trying…`, retry: retryNow, automatic: true };
}
