import { useMemo } from "preact/hooks";
import type { Side } from "../../../play/board/gameUi";
import type { SceneCrystal } from "../model/scene.gen";
import { facets } from "../units/glyphs";
import { stumpOf } from "../units/shapes";
import "./crystal.css";

const PLINTHS = {
  jade: "M-18-43H18L43-18V18L18 43H-18L-43 18V-18Z",
  garnet: "M0-49L49 0L0 49L-49 0Z",
};
const CRACKS = ["M-3-20l6 9-8 8 7 10", "M-5-3l-10 4-3 9", "M3-11l9 3 4 10", "M2 7l-5 11"];

function Shards({ unit, facing = 0 }: { unit: string; facing?: number }) {
  return useMemo(
    () => (
      <g>
        {facets(unit, facing).map(({ tone, corners }, index) => (
          <polygon key={index} class={tone} points={corners.join(" ")} />
        ))}
      </g>
    ),
    [unit, facing],
  );
}

/** A unit's outline alone, for tablets and lists. */
export function Glyph({ unit, side, facing }: { unit: string; side: Side; facing?: number }) {
  return (
    <svg
      class={`glyph ${side}`}
      width="44"
      height="44"
      viewBox="-50 -50 100 100"
      aria-hidden="true"
    >
      <Shards unit={unit} facing={facing} />
    </svg>
  );
}

interface Props {
  crystal: Omit<SceneCrystal, "label" | "point">;
  class?: string;
}

/** A crystal on its plinth, or the clouded stump that is left once it has broken. */
export function Crystal({ crystal, class: className = "" }: Props) {
  const { side, unit, health, full, facing } = crystal;
  const cracks = CRACKS.slice(0, Math.ceil((1 - health / full) * CRACKS.length));
  return (
    <svg
      class={`crystal glyph ${side} ${health ? "" : "rubble"} ${className}`}
      data-stump={health ? undefined : side}
      width="44"
      height="44"
      viewBox="-50 -50 100 100"
      aria-hidden="true"
    >
      {health ? (
        <>
          <path class="plinth" d={PLINTHS[side]} />
          <Shards unit={unit} facing={facing} />
          <path class="cracks" d={cracks.join("")} />
        </>
      ) : (
        <>
          <rect class="dust" x="-50" y="-50" width="100" height="100" rx="6" />
          <path class="plinth" d={PLINTHS[side]} />
          <Shards unit={stumpOf(unit)} facing={facing} />
        </>
      )}
    </svg>
  );
}
