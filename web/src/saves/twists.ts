// The twists that the player has won against an opponent. Each shows a tick where it is offered.

import * as v from "valibot";
import type { SessionResponse } from "../platform/api/messages.gen";
import { declare, type Kind } from "../platform/storage/documents";

interface TwistWon {
  format: 1;
  /** Whether every win so far had help. */
  helped: boolean;
}

const isBetter = (win: TwistWon, known: TwistWon | undefined) =>
  !known || (known.helped && !win.helped);

/** By `GAME.TWIST`. */
export const twistsWon: Kind<TwistWon> = declare({
  key: "twist.",
  schema: v.object({ format: v.literal(1), helped: v.boolean() }),
  backup: {
    noun: ["twist won", "twists won"],
    merge(incoming, importer) {
      for (const { here, value, text } of incoming) {
        if (isBetter(value, here.read())) importer.put(here, text);
      }
    },
  },
});

export type TwistStanding = "won" | "helped" | undefined;

export function twistStanding(game: string, twist: string): TwistStanding {
  const win = twistsWon.at(`${game}.${twist}`).read();
  return win && (win.helped ? "helped" : "won");
}

export function countTwistWin(game: string, twist: string, helped: boolean): void {
  const [here, win] = [twistsWon.at(`${game}.${twist}`), { format: 1, helped } as const];
  if (isBetter(win, here.read())) here.write(win);
}

export function countIfTwistWon({ frame, summary }: SessionResponse): void {
  if (!frame.twist || !frame.players.garnet.computer) return;
  const { kind, outcome, helped } = summary.account;
  if (kind === "standard" && outcome === "win") countTwistWin(frame.game, frame.twist, helped);
}
