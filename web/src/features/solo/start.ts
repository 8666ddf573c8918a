// Starts solo games, and remembers the options last chosen.

import type { StartRequest } from "../../platform/api/messages.gen";
import { go } from "../../platform/router/router";
import type { Game } from "../../play/board/gameUi";
import { started } from "../../saves/caches";
import { gamesOf } from "../../saves/games";
import { randomNumber } from "../../saves/ids";
import { preference } from "../../saves/preferences";
import { prepareGame } from "../history/open";

type Seat = StartRequest["seat"];

const names = (choices: { name: string }[]) =>
  choices.map(({ name }) => name) as [string, ...string[]];

const lastOpponent = (game: Game) => preference(`opponent.${game.name}`, names(game.opponents));

export const lastSeat = (game: Game) =>
  preference<Seat>(`seat.${game.name}`, [game.kinder_seat as Seat, 0, 1]);

/** Two players have a choice of their own, which is at first the fairest variant. */
export function lastVariant(game: Game, opponent: string | null) {
  return opponent
    ? preference(`variant.${game.name}`, names(game.variants))
    : preference(`variant-for-two.${game.name}`, [game.fair_variant, ...names(game.variants)]);
}

/** The settings for a one-tap start: those of the last game against an opponent. */
export function defaultStart(game: Game): StartRequest {
  const opponent = lastOpponent(game).value;
  const variant = lastVariant(game, opponent).value;
  return { game: game.name, variant, opponent, seat: lastSeat(game).value };
}

/** Gives a new game its id. */
export function prepareStart(start: StartRequest): string {
  // An exported site answers a request with no seed at once, but always with the same deal.
  const first = !started.at(start.game).read() && gamesOf(start.game, "game").length === 0;
  started.at(start.game).write(true);
  return prepareGame("start", first ? start : { ...start, seed: randomNumber() });
}

export function startGame(game: Game, start: StartRequest): void {
  lastVariant(game, start.opponent).value = start.variant;
  if (start.opponent) {
    lastOpponent(game).value = start.opponent;
    lastSeat(game).value = start.seat;
  }
  go("play", game.name, prepareStart(start));
}

/** Starts a game against the named opponent, in the variant and the seat last chosen. */
export function faceOpponent(game: Game, opponent: string): void {
  startGame(game, { ...defaultStart(game), opponent });
}
