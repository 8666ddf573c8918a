import type { Frame, Hint } from "../../platform/api/messages.gen";
import type { Suggestion } from "./controller";

/** A hint's next step in `frame`: first the nudge, and after that the move with its reason. */
export function nextStep(hint: Hint, frame: Frame, shown: Suggestion | undefined): Suggestion {
  if (shown?.frame !== frame) return { frame, says: hint.nudge };
  return { frame, says: hint.why, move: hint.move };
}
