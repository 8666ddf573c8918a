import type { Mark } from "./scene.gen";

export type Harm = "none" | "wound" | "break";

/** The worst that a strike does to each side, and how many enemies it breaks. */
export interface Effect {
  enemy: Harm;
  friend: Harm;
  enemiesBroken: number;
}

export function effectOf(marks: Mark[]): Effect {
  const struck = (whom: Mark["hits"]) => marks.filter(({ hits }) => hits === whom);
  const broken = (whom: Mark["hits"]) => struck(whom).filter(({ breaks }) => breaks).length;
  const harm = (whom: Mark["hits"]): Harm =>
    broken(whom) ? "break" : struck(whom).length ? "wound" : "none";
  return { enemy: harm("enemy"), friend: harm("friend"), enemiesBroken: broken("enemy") };
}
