// How other screens start, open and review games. Each game gets an id, so none replaces another.

import type { Requests, SessionResponse } from "../../platform/api/messages.gen";
import { callApi } from "../../platform/api/transport";
import { go } from "../../platform/router/router";
import type { Destination } from "../../platform/router/routes";
import type { ApiCall } from "../../play/controller/apiController";
import { openings } from "../../saves/caches";
import { dayOf, holdsTry } from "../../saves/days";
import { games, keepGame, readGame, savedText, saveGame } from "../../saves/games";
import { freshId, parseDailyId } from "../../saves/ids";
import { noteMoveShownOn } from "../../saves/tries";

/** The requests that make a new game. */
type Opening = "start" | "rematch" | "restart" | "try_from" | "daily_practice" | "daily_rewind";

/**
 * Gives a new game its id. The request is stored until it is answered, so that the game's address
 * works at once, and after a reload.
 */
export function prepareGame<Name extends Opening>(
  name: Name,
  request: Requests[Name]["request"],
): string {
  const id = freshId();
  openings.at(id).write({ name, request });
  return id;
}

/** Goes to a new game, which the named request makes. */
export function beginGame<Name extends Opening>(
  game: string,
  name: Name,
  request: Requests[Name]["request"],
): void {
  go("play", game, prepareGame(name, request));
}

/** The request that makes game `id`, if it has not been answered yet. */
export function openingOf(id: string): ApiCall<SessionResponse> | undefined {
  const opening = openings.at(id).read();
  return opening && (() => callApi(opening.name as Opening, opening.request as never));
}

/** Keeps a game from a link or a file. Returns where it opens: in review, if it came finished. */
export function receiveGame(response: SessionResponse): Destination {
  const { game, ending } = response.frame;
  return [ending ? "review" : "play", game, keepGame(response)];
}

/** A loader for the saved session of any id, a daily's too. Undefined if there is no such game. */
export function sessionOf(game: string, id: string): ApiCall<string> | undefined {
  const daily = parseDailyId(id);
  if (!daily) {
    const stored = readGame(id);
    return stored?.session.record.game === game ? async () => savedText(stored) : undefined;
  }
  const { day, line, par } = daily;
  const saved = dayOf(game, day).text();
  if (saved === undefined || (line && !holdsTry(game, day, line))) return undefined;
  return async () => {
    if (!par) return (await callApi("daily_played", { game, day, saved, line })).saved;
    await noteMoveShownOn(game, day);
    return (await callApi("daily_par", { game, day, saved })).saved;
  };
}

/**
 * Await this before showing a move of game `id`, whose session is `saved`. That helps the game if
 * it is unfinished, a game begun from it, and a daily's later tries. Returns the new session.
 */
export async function noteMoveShown(id: string, saved: string): Promise<string> {
  const help = (saved: string) => callApi("note_help", { saved, help: "hint" });
  const helped = await help(saved);
  if (helped.day) await noteMoveShownOn(helped.frame.game, helped.day);
  // The stored game may have been played on since `saved` was read.
  const stored = await games.at(id).ask(async () => {
    const game = readGame(id);
    return game && (savedText(game) === saved ? helped : help(savedText(game)));
  });
  if (stored) saveGame(id, stored);
  return helped.saved;
}
