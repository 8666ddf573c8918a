// Chooses the one gold action on a game's card.

import type { DailyAction } from "../../platform/api/messages.gen";

/** What is known about the player and one game. */
export interface Situation {
  isNew: boolean;
  /** Python's advice about the daily. It is "loading" until that arrives, and "none" before day 1. */
  daily: DailyAction["kind"] | "loading" | "none";
  /** When the latest unfinished game, other than a daily, was last played. */
  unfinished: "today" | "earlier" | "none";
}

export type NextAction = "learn" | "daily" | "continue" | "opponent";

export function nextAction({ isNew, daily, unfinished }: Situation): NextAction {
  if (isNew) return "learn";
  // A daily in progress comes first, because it keeps a streak alive only if it is finished.
  if (daily === "continue") return "daily";
  if (unfinished === "today") return "continue";
  // A game left on an earlier day must not hide every daily after it.
  if (daily === "play" || daily === "loading" || daily === "replay") return "daily";
  return unfinished === "earlier" ? "continue" : "opponent";
}
