// Starts solo games, and remembers the options last chosen.

import type { StartRequest } from "../../platform/api/messages.gen";
import { go } from "../../platform/router/router";
import type { Game } from "../../play/board/gameUi";
import { ruleChoices, rulesNamed } from "../../play/rules/choices";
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

/** A variant's or a twist's name. Two players have a choice of their own, at first the fairest. */
export function lastRules(game: Game, opponent: string | null) {
  const choices = names(ruleChoices(game));
  return opponent
    ? preference(`variant.${game.name}`, choices)
    : preference(`variant-for-two.${game.name}`, [game.fair_variant, ...choices]);
}

const isTwist = (game: Game, rules: string) => game.twists.some(({ name }) => name === rules);

/** A game under the named variant or twist. Twists stay off the ladder's record. */
export function startUnder(game: Game, rules: string, opponent: string | null): StartRequest {
  return {
    game: game.name,
    ...rulesNamed(game, rules),
    opponent,
    seat: opponent ? lastSeat(game).value : 0,
    ...(isTwist(game, rules) && { ranked: false }),
  };
}

/** A one-tap start is like the last game against an opponent, but always counts on the ladder. */
export function defaultStart(game: Game): StartRequest {
  const opponent = lastOpponent(game).value;
  const rules = lastRules(game, opponent).value;
  return startUnder(game, isTwist(game, rules) ? names(game.variants)[0] : rules, opponent);
}

/** Gives a new game its id. */
export function prepareStart(start: StartRequest): string {
  // An exported site answers a request with no seed at once, but always with the same deal.
  const first = !started.at(start.game).read() && gamesOf(start.game, "game").length === 0;
  started.at(start.game).write(true);
  return prepareGame("start", first ? start : { ...start, seed: randomNumber() });
}

export function startGame(game: Game, start: StartRequest): void {
  if (start.opponent) {
    lastOpponent(game).value = start.opponent;
    lastSeat(game).value = start.seat;
  }
  go("play", game.name, prepareStart(start));
}

/** Starts a game against the named opponent, as `defaultStart` would. */
export function faceOpponent(game: Game, opponent: string): void {
  startGame(game, { ...defaultStart(game), opponent });
}
