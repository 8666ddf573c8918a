import type { Ending } from "../../platform/api/messages.gen";

const LEAF = "M0 0Q-5-7 0-13Q5-7 0 0";
/** Where each pair of a laurel's leaves grows, and how it leans. */
const SHOOTS = [
  [27, 36, -72],
  [18, 31, -46],
  [13, 23, -20],
  [12, 14, 6],
] as const;

const DRAWINGS = {
  win: (
    <>
      <path class="stem" d="M37 38Q10 35 12 12" />
      {SHOOTS.flatMap(([x, y, lean]) =>
        [-28, 34].map((spread) => (
          <path
            key={`${y} ${spread}`}
            d={LEAF}
            transform={`translate(${x} ${y}) rotate(${lean + spread}) scale(.85)`}
          />
        )),
      )}
    </>
  ),
  loss: (
    <>
      <path d="M19 6L5 20l13 14-3-9 5-5-4-6z" />
      <path class="fallen" d="M22 6l13 14-14 14-2-9 5-5-4-6z" />
    </>
  ),
  draw: <path d="M2 19h20v2H2zM30 13l7 7-7 7-7-7z" />,
};

/** The drawing on each side of a result's headline: a laurel, a broken gem, or a level line. */
export function Ornament({ outcome }: { outcome: Ending["mood"] }) {
  return (
    <svg class="ornament" width="40" height="40" viewBox="0 0 40 40" aria-hidden="true">
      {DRAWINGS[outcome]}
    </svg>
  );
}

const SPARKS = 18;

/** Gold sparks that rise once from the panel of a victory. */
export function Sparks() {
  return (
    <div class="sparks" aria-hidden="true">
      {Array.from({ length: SPARKS }, (_, index) => (
        <i
          key={index}
          style={{ "--across": (index + 0.5) / SPARKS, "--scatter": ((index * 7) % 11) / 11 }}
        />
      ))}
    </div>
  );
}
