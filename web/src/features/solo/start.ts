// How a player likes each game set up.

import type { Signal } from "@preact/signals";
import type { Start } from "../../platform/api/messages.gen";
import { callApi } from "../../platform/api/transport";
import { go } from "../../platform/router/router";
import { preference } from "../../platform/storage/preferences";
import type { Game } from "../../play/board/gameUi";
import { setFirstRequest } from "../../play/controller/savedGames";

function lastOpponent(game: Game): Signal<string> {
  const names = game.opponents.map(({ name }) => name) as [string, ...string[]];
  return preference(`opponent.${game.name}`, names);
}

/** The game that one tap starts: the usual rules, against whoever was played last. */
export function defaultStart(game: Game): Start {
  return {
    game: game.name,
    variant: game.variants[0]?.name ?? "",
    opponent: lastOpponent(game).value,
    seat: game.kinder_seat as Start["seat"],
  };
}

export function startGame(game: Game, start: Start): void {
  if (start.opponent) lastOpponent(game).value = start.opponent;
  setFirstRequest("game", game.name, () => callApi("start", start));
  go("play", game.name);
}
