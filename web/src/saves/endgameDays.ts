// What the player has done at each day's endgame. Python judges a day, and this holds them all.

import * as v from "valibot";
import type { EndgameDay } from "../platform/api/messages.gen";
import { declare } from "../platform/storage/documents";

const entry = v.object({
  steps: v.string(),
  moves: v.string(),
  solved: v.optional(v.boolean()),
  late: v.optional(v.boolean()),
});

type Days = Record<string, EndgameDay>;

/** By game. */
export const endgameDays = declare({
  key: "endgame-days.",
  schema: v.object({
    format: v.literal(1),
    days: v.record(v.pipe(v.string(), v.regex(/^[1-9]\d{0,4}$/)), entry),
  }),
  backup: {
    noun: ["daily endgame", "daily endgames"],
    merge(incoming, importer) {
      for (const { here, value } of incoming) {
        const ours = here.read()?.days ?? {};
        const days = mergeDays(ours, value.days);
        const changed = Object.keys(days).filter((day) => days[day] !== ours[day]);
        const added = changed.filter((day) => !ours[day]).length;
        const updated = changed.length - added;
        if (changed.length === 0) continue;
        const text = JSON.stringify({ format: 1, days });
        const outcome = added ? "added" : "updated";
        const stored = importer.put(here, text, { outcome, count: added || updated });
        if (stored && added && updated) importer.note("updated", { count: updated });
      }
    },
  },
});

/**
 * Of two tries at one day, the better stands: solved, then in time, then without help, then with
 * fewer wrong moves. Of two that are unsolved, it is the one that has got further.
 */
export function mergeDays(ours: Days, theirs: Days): Days {
  const rank = ({ solved = false, late, steps, moves }: EndgameDay) => {
    const merit = solved ? [!steps.includes("s"), 999 - steps.length] : [100 + steps.length];
    return [solved, !late, ...merit, steps, moves].join();
  };
  const better = Object.entries(theirs).filter(([day, their]) => {
    const our = ours[day];
    return !our || rank(their) > rank(our);
  });
  return { ...ours, ...Object.fromEntries(better) };
}

/** By game, every day that the player has begun. It is undefined if there is none. */
export function allEndgameDays(): Record<string, Days> | undefined {
  const games = endgameDays.all().map(([game, { days }]) => [game, days]);
  return games.length > 0 ? Object.fromEntries(games) : undefined;
}

/** Sends a request with what is stored for a day, and stores what its response has. */
export async function updateEndgameDay<Response extends { saved: EndgameDay | null }>(
  game: string,
  day: number,
  request: (saved: EndgameDay | null) => Promise<Response>,
): Promise<Response> {
  const doc = endgameDays.at(game);
  const days = () => doc.read()?.days ?? {};
  return doc.update(
    () => request(days()[day] ?? null),
    ({ saved }) => saved && JSON.stringify({ format: 1, days: { ...days(), [day]: saved } }),
  );
}
