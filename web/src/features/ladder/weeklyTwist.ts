// Each game's twist of the week. It needs no Python, and is the same for everyone on a given date.

import type { Listing, TwistListing } from "../../platform/api/catalogue.gen";
import { go } from "../../platform/router/router";
import type { Game } from "../../play/board/gameUi";
import { prepareStart, startUnder } from "../solo/start";
import { nextOpponent } from "./progress";

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;
const A_MONDAY = Date.UTC(1970, 0, 5);

/** The twists take turns, changing on Monday by the player's own clock. A game may have none. */
export function twistOfTheWeek(
  { twists }: Pick<Listing, "twists">,
  now = new Date(),
): TwistListing | undefined {
  const localDate = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return twists.at(Math.floor((localDate - A_MONDAY) / WEEK_MS) % twists.length);
}

/** Starts a twist against the player's next opponent. The ladder's own choices stay as they are. */
export function startTwist(game: Game, twist: TwistListing): void {
  go("play", game.name, prepareStart(startUnder(game, twist.name, nextOpponent(game).name)));
}
