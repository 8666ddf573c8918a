// Starts solo games, and remembers the last opponent chosen.

import type { Signal } from "@preact/signals";
import type { StartRequest } from "../../platform/api/messages.gen";
import { callApi } from "../../platform/api/transport";
import { go } from "../../platform/router/router";
import { preference } from "../../platform/storage/preferences";
import type { Game } from "../../play/board/gameUi";
import { setFirstRequest } from "../../play/controller/savedGames";

function lastOpponent(game: Game): Signal<string> {
  const names = game.opponents.map(({ name }) => name) as [string, ...string[]];
  return preference(`opponent.${game.name}`, names);
}

/** The settings for a one-tap start: the default variant, against the last opponent played. */
export function defaultStart(game: Game): StartRequest {
  return {
    game: game.name,
    variant: game.variants[0]?.name ?? "",
    opponent: lastOpponent(game).value,
    seat: game.kinder_seat as StartRequest["seat"],
  };
}

export function startGame(game: Game, start: StartRequest): void {
  if (start.opponent) lastOpponent(game).value = start.opponent;
  setFirstRequest("game", game.name, () => callApi("start", start));
  go("play", game.name);
}
