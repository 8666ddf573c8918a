import { effectOf, type Harm } from "./effect";
import type { Mark } from "./scene.gen";

type Sentence = (theirs: string, yours: number) => string;

/** By the harm to the enemy, and then by the harm to the mover's own side. */
const BRIEFS: Record<Harm, Record<Harm, Sentence>> = {
  none: {
    none: () => "Hits nothing.",
    wound: (_, yours) => `Wounds ${yours} of your own!`,
    break: (_, yours) => `Breaks ${yours} of your own!`,
  },
  wound: {
    none: (theirs) => `Wounds ${theirs}.`,
    wound: (theirs, yours) => `Wounds ${theirs} and ${yours} of your own!`,
    break: (theirs, yours) => `Wounds ${theirs} and breaks ${yours} of your own!`,
  },
  break: {
    none: (theirs) => `Breaks ${theirs}.`,
    wound: (theirs, yours) => `Breaks ${theirs} and wounds ${yours} of your own!`,
    break: (theirs, yours) => `Breaks ${theirs} and ${yours} of your own!`,
  },
};

export const crystals = (count: number) => (count === 1 ? "1 crystal" : `${count} crystals`);

/** What a strike would do, in a few words. The marks on the board say where. */
export function briefOf(marks: Mark[]): string {
  const { enemy, friend } = effectOf(marks);
  const count = (whom: Mark["hits"], harm: Harm) =>
    marks.filter(({ hits, breaks }) => hits === whom && breaks === (harm === "break")).length;
  const missed = enemy === "none" && friend === "none";
  if (missed && marks.some((mark) => mark.blocked_by)) return "Blocked by a wall.";
  return BRIEFS[enemy][friend](crystals(count("enemy", enemy)), count("friend", friend));
}
