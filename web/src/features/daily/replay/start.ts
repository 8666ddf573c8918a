// Starts a replay of a daily, which is an ordinary game of the history until it is over.

import type { Destination } from "../../../platform/router/routes";
import { dayRequest, isFinished, MOVE_LENGTH } from "../../../saves/days";
import { gamesOf, isOver, type SavedGame } from "../../../saves/games";
import { prepareGame } from "../../history/open";

function unfinishedReplays(game: string, day: number): SavedGame[] {
  return gamesOf(game, "practice").filter((saved) => !isOver(saved) && saved.session.day === day);
}

/** The day's unfinished replay, or else a new one. Before the first finish, the daily itself. */
export function replayOf(game: string, day: number): Destination {
  if (!isFinished(game, day)) return ["daily", game, day || undefined];
  const [unfinished] = unfinishedReplays(game, day);
  return ["play", game, unfinished?.id ?? prepareGame("daily_practice", dayRequest(game, day))];
}

/** Like `replayOf`, but rewinds a lost try: the one with the moves `line`, or else the latest. */
export function winBackOf(game: string, day: number, line: string): Destination {
  if (!isFinished(game, day)) return ["daily", game, day || undefined];
  const begun = unfinishedReplays(game, day).find(({ session: { plan, first_ply = 0 } }) => {
    return plan && (!line || line.startsWith(plan.slice(0, first_ply * MOVE_LENGTH)));
  });
  return [
    "play",
    game,
    begun?.id ?? prepareGame("daily_rewind", { ...dayRequest(game, day), line }),
  ];
}
