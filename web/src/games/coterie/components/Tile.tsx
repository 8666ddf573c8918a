import type { Side } from "../../../play/board/gameUi";
import "./tile.css";

export interface Face {
  side: Side;
  notches: number[];
  sigil: string[];
}

const OUTLINES = {
  jade: "M-27-45H27L45-27V27L27 45H-27L-45 27V-27Z",
  garnet: "M-44-44H44V44H-44Z",
};
const PIXEL = 4.6;
const STUD_PITCH = 16;

function sigilPath(sigil: string[]): string {
  const squares = sigil.flatMap((row, y) =>
    [...row].map((mark, x) =>
      mark === "#" ? `M${(x - 3.5) * PIXEL} ${(y - 3.5) * PIXEL}h4.4v4.4h-4.4z` : "",
    ),
  );
  return squares.join("");
}

function studs(notches: number[]): [x: number, y: number][] {
  return notches.flatMap((count, side) =>
    Array.from({ length: count }, (_, index): [number, number] => {
      const along = (index - (count - 1) / 2) * STUD_PITCH;
      const out = side === 1 || side === 2 ? 35 : -35;
      return side % 2 ? [out, along] : [along, out];
    }),
  );
}

export function Tile({ face, class: className = "" }: { face: Face; class?: string }) {
  const { side, notches, sigil } = face;
  return (
    <svg
      class={`tile ${side} ${className}`}
      width="100%"
      height="100%"
      viewBox="-50 -50 100 100"
      aria-hidden="true"
    >
      <path class="tile-edge" d={OUTLINES[side]} transform="translate(0 3)" />
      <path class="tile-glaze" d={OUTLINES[side]} />
      <path class="tile-bevel" d={OUTLINES[side]} transform="scale(.99)" />
      <rect
        class="tile-well"
        x="-22"
        y="-22"
        width="44"
        height="44"
        rx={side === "jade" ? 22 : 1}
      />
      <path class="tile-sigil" d={sigilPath(sigil)} />
      {studs(notches).map(([x, y]) => (
        <circle key={`${x} ${y}`} class="tile-stud" cx={x} cy={y} r="6.8" />
      ))}
    </svg>
  );
}
