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
const PIXEL = 3.3;
const WELL = 16.5;
/** The sockets of one notch overlap, which joins its studs into a group. */
const STUD = { radius: 7.1, socket: 9.8, spacing: 17.6, out: 34.5 };

function sigilPath(sigil: string[]): string {
  const squares = sigil.flatMap((row, y) =>
    [...row].map((mark, x) =>
      mark === "#" ? `M${(x - 3.5) * PIXEL} ${(y - 3.5) * PIXEL}h3.2v3.2h-3.2z` : "",
    ),
  );
  return squares.join("");
}

function studs(notches: number[]): [x: number, y: number][] {
  return notches.flatMap((count, side) =>
    Array.from({ length: count }, (_, index): [number, number] => {
      const along = (index - (count - 1) / 2) * STUD.spacing;
      const out = side === 1 || side === 2 ? STUD.out : -STUD.out;
      return side % 2 ? [out, along] : [along, out];
    }),
  );
}

export function Tile({ face, class: className = "" }: { face: Face; class?: string }) {
  const { side, notches, sigil } = face;
  const centres = studs(notches);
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
        x={-WELL}
        y={-WELL}
        width={2 * WELL}
        height={2 * WELL}
        rx={side === "jade" ? WELL : 1}
      />
      <path class="tile-sigil" d={sigilPath(sigil)} />
      <path
        class="tile-sockets"
        d={centres.map(([x, y]) => `M${x} ${y}h.01`).join("")}
        stroke-width={2 * STUD.socket}
      />
      {centres.map(([x, y]) => (
        <circle key={`${x} ${y}`} class="tile-stud" cx={x} cy={y} r={STUD.radius} />
      ))}
    </svg>
  );
}
