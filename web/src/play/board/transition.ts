import type { Frame } from "../../platform/api/messages.gen";

/**
 * How a frame relates to the previous one: a new game, the next move, the same position, or a jump.
 */
export type Transition = "deal" | "move" | "same" | "jump";

export function transition(previous: Frame | undefined, next: Frame): Transition {
  if (previous?.deal !== next.deal) return next.ply === 0 ? "deal" : "jump";
  if (next.ply === previous.ply) return "same";
  return next.ply === previous.ply + 1 ? "move" : "jump";
}
