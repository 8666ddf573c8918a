// How far the player has climbed a game's ladder. It reads only storage, so it needs no Python.

import type { Choice, Listing } from "../../platform/api/catalogue.gen";
import { type Outcome, recordAgainst } from "../../saves/ladder";
import { dailyRecord } from "../daily/today";

/** "helped" means that every win so far had an undo or a hint. */
export type Standing = "beaten" | "helped" | "unbeaten";

export interface Rung {
  opponent: Choice;
  record: Record<Outcome, number>;
  standing: Standing;
}

type Ladder = Pick<Listing, "name" | "opponents">;

/** One for each opponent, weakest first. The first finish of each daily is in the record. */
export function rungs(game: Ladder): Rung[] {
  const daily = dailyRecord(game.name);
  return game.opponents.map((opponent) => {
    const record = recordAgainst(opponent.name);
    if (daily?.opponent === opponent.name) {
      for (const outcome of ["won", "drawn", "lost"] as const) record[outcome] += daily[outcome];
    }
    const standing = record.won ? "beaten" : record.helped ? "helped" : "unbeaten";
    return { opponent, record, standing };
  });
}

/** The opponent above the strongest that the player has beaten, or else the strongest of all. */
export function nextOpponent(game: Ladder): Choice {
  const above = rungs(game).findLastIndex(({ standing }) => standing !== "unbeaten") + 1;
  return (game.opponents[above] ?? game.opponents.at(-1)) as Choice;
}

export function recordInWords({ won, helped, drawn, lost }: Rung["record"]): string {
  return Object.entries({ won, "won with help": helped, drawn, lost })
    .filter(([, count]) => count > 0)
    .map(([words, count]) => `${count} ${words}`)
    .join(", ");
}
