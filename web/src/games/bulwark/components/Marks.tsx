// What is drawn over a cell, on both boards. A star is always a break, a ring a wound, red the
// mover's own side, and violet a threat.

import type { Effect } from "../model/effect";
import type { Mark, SceneCrystal } from "../model/scene.gen";
import "./marks.css";

/** The corners of a star whose points reach 50 from its middle. */
function star(points: number, inner: number): string {
  return Array.from({ length: 2 * points }, (_, corner) => {
    const [angle, reach] = [(corner * Math.PI) / points, corner % 2 ? inner : 50];
    return [Math.sin(angle) * reach, -Math.cos(angle) * reach].map((each) => each.toFixed(1));
  }).join(" ");
}

const STAR = star(8, 33);
/** Its points are shorter, to leave room for a number. */
const WIDE_STAR = star(10, 37);

/** The shapes that sum up a strike, with a second star for several breaks, for an SVG that runs from -50 to 50. */
export function EffectShapes({ effect: { enemy, friend, enemiesBroken } }: { effect: Effect }) {
  const both = enemy !== "none" && friend !== "none";
  return (
    <>
      {friend === "wound" && <rect class="own" x="-36" y="-36" width="72" height="72" rx="7" />}
      {friend === "break" && (
        <polygon class="own" points={STAR} transform={both ? "rotate(22.5) scale(1.1)" : ""} />
      )}
      <g transform={both ? "scale(0.8)" : ""}>
        {enemy === "wound" && <circle class="wound" r="34" />}
        {enemiesBroken > 1 && <polygon class="more" points={STAR} transform="rotate(22.5)" />}
        {enemy === "break" && <polygon class="break" points={STAR} />}
      </g>
    </>
  );
}

/** On an empty cell from which the chosen unit can break an enemy. It is small while aiming. */
export function BreakStar({ effect, small }: { effect: Effect; small?: boolean }) {
  const count = effect.enemiesBroken;
  return (
    <svg
      class={small ? "break-star effect small" : "break-star effect"}
      data-star={count}
      width="32"
      height="32"
      viewBox="-50 -50 100 100"
      aria-hidden="true"
    >
      <EffectShapes effect={effect} />
      {count > 1 && <text y="19">{count}</text>}
    </svg>
  );
}

export function Health({ side, health }: Pick<SceneCrystal, "side" | "health">) {
  return (
    <span aria-hidden="true" class={`life ${side}`}>
      {health}
    </span>
  );
}

/** What a strike does to one cell. A miss has only an outline. */
export function StrikeMark({ mark, past }: { mark: Mark; past?: boolean }) {
  const kind = mark.blocked_by ? "blocked" : mark.hits;
  return (
    <span aria-hidden="true" class={`mark ${kind} ${past ? "past" : ""}`} data-breaks={mark.breaks}>
      {mark.hits !== "nothing" && (
        <b>
          {mark.breaks && (
            <svg
              class="mark-break"
              width="40"
              height="40"
              viewBox="-50 -50 100 100"
              preserveAspectRatio="none"
              aria-hidden="true"
            >
              <polygon points={WIDE_STAR} />
            </svg>
          )}
          −{mark.damage}
        </b>
      )}
    </span>
  );
}

/** Marks the tower or rubble that stops a shot. */
export function WallMark() {
  return (
    <span aria-hidden="true" class="mark wall">
      <b>blocks</b>
    </span>
  );
}

/** On a crystal that could be broken next turn. It is `framed` while it is being asked about. */
export function ThreatMark({ framed }: { framed?: boolean }) {
  return (
    <span aria-hidden="true" class="threat" data-threat={framed ? "framed" : "marked"}>
      <svg width="24" height="22" viewBox="0 0 24 22" aria-hidden="true">
        <path class="sign" d="M12 2L22.2 20H1.8z" />
        <path d="M10.6 8h2.8l-.5 6.2h-1.8zM12 15.4a1.45 1.45 0 100 2.9 1.45 1.45 0 000-2.9" />
      </svg>
    </span>
  );
}
