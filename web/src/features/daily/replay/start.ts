// Starts a replay of a daily, which is an ordinary game of the history until it is over.

import type { Destination } from "../../../platform/router/routes";
import { dayRequest, isFinished } from "../../../saves/days";
import { gamesOf, isOver } from "../../../saves/games";
import { prepareGame } from "../../history/open";

/** The day's unfinished replay, or else a new one. Before the first finish, the daily itself. */
export function replayOf(game: string, day: number): Destination {
  if (!isFinished(game, day)) return ["daily", game, day || undefined];
  const unfinished = gamesOf(game, "practice").find(
    (saved) => !isOver(saved) && saved.session.day === day,
  );
  return ["play", game, unfinished?.id ?? prepareGame("daily_practice", dayRequest(game, day))];
}
