import { useMemo } from "preact/hooks";
import type { Side } from "../../../play/board/gameUi";
import type { SceneCrystal } from "../model/scene.gen";
import { facets } from "../units/glyphs";
import "./crystal.css";

const PLINTHS = {
  jade: "M-17-41H17L41-17V17L17 41H-17L-41 17V-17Z",
  garnet: "M0-48L48 0L0 48L-48 0Z",
};
const CRACKS = ["M-3-26l6 12-8 9 7 12", "M-5-5l-12 5-3 12", "M3-14l11 3 5 12-6 9", "M2 7l-6 13"];

function Shards({ unit, facing = 0 }: { unit: string; facing?: number }) {
  return useMemo(() => {
    const seen = facets(unit, facing);
    const heights = seen.flatMap(({ corners }) => corners.map(([, y]) => y));
    return (
      <g transform={`translate(0 ${-(Math.min(...heights) + Math.max(...heights)) / 2})`}>
        {seen.map(({ tone, corners }, index) => (
          <polygon key={index} class={tone} points={corners.join(" ")} />
        ))}
      </g>
    );
  }, [unit, facing]);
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
  /** Whether to show which way the unit faces. */
  faces: boolean;
  class?: string;
}

export function Crystal({ crystal, faces, class: className = "" }: Props) {
  const { side, unit, health, full, facing } = crystal;
  const cracks = health ? CRACKS.slice(0, Math.ceil((1 - health / full) * CRACKS.length)) : [];
  return (
    <svg
      class={`crystal glyph ${side} ${health ? "" : "rubble"} ${className}`}
      width="44"
      height="44"
      viewBox="-50 -50 100 100"
      aria-hidden="true"
    >
      <path class="plinth" d={PLINTHS[side]} />
      {faces && health > 0 && (
        <path class="prow" d="M0-49l8 11h-16z" transform={`rotate(${facing * 45})`} />
      )}
      <g transform="scale(.78)">
        <Shards unit={health ? unit : "rubble"} facing={facing} />
        <path class="cracks" d={cracks.join("")} />
      </g>
      {health > 0 && (
        <g class={health < full ? "health hurt" : "health"} transform="translate(-31 31)">
          <rect x="-15" y="-15" width="30" height="30" rx="7" />
          <text y="9">{health}</text>
        </g>
      )}
    </svg>
  );
}
