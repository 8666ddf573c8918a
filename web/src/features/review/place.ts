/** The steps in the story of one move: what was wrong, a try at it, and the better move. */
const STEPS = ["why", "try", "better"] as const;

/** What a review shows. Its address holds the same. */
export interface Place {
  /** Undefined until the coach has chosen where to open. */
  ply?: number;
  /** Undefined while stepping through the whole game. */
  step?: (typeof STEPS)[number];
}

export function placeAt(ply: string, step: string): Place {
  if (!/^\d{1,9}$/.test(ply)) return { step: "why" };
  return { ply: Number(ply), step: STEPS.find((each) => each === step) };
}
