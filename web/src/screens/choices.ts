// How a player likes each game set up.

import type { Signal } from "@preact/signals";
import type { Game } from "../games";
import { ask } from "../link/carrier";
import type { Start } from "../link/messages.gen";
import { preference } from "../link/preferences";
import { openWith } from "../link/solo";
import { go } from "./route";

function lastOpponent(game: Game): Signal<string> {
  const names = game.opponents.map(({ name }) => name) as [string, ...string[]];
  return preference(`opponent.${game.name}`, names);
}

/** The game that one tap starts: the usual rules, against whoever was played last. */
export function usualStart(game: Game): Start {
  return {
    game: game.name,
    variant: game.variants[0]?.name ?? "",
    opponent: lastOpponent(game).value,
    seat: game.kinder_seat as Start["seat"],
  };
}

export function begin(game: Game, start: Start): void {
  if (start.opponent) lastOpponent(game).value = start.opponent;
  openWith("game", game.name, () => ask("start", start));
  go("play", game.name);
}
