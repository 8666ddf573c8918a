// A tile's parts. Each is a profile swept round a polygon: jade's has eight sides, garnet's four.

import { BufferGeometry, Float32BufferAttribute, Vector2 } from "three";
import type { Side } from "../../../play/board/gameUi";

export const THICKNESS = 0.2;
const HALF_WIDTH = 0.495;
const BEVEL = 0.045;
/** A flat face is lit as if it were this slightly domed, as glaze is. */
const DOME = 0.2;
const RIM = 0.009;
const QUARTER = Math.PI / 2;

/** A point of a profile: out from the polygon, up, and its normal's angle from upright. */
type Step = [out: number, up: number, lean: number];

/** A square with its corners cut by `cut`, or left whole, in order of their angles. */
function polygon(half: number, cut?: number): Vector2[] {
  const corner =
    cut === undefined
      ? [[half, half]]
      : [
          [half, half - cut],
          [half - cut, half],
        ];
  return [0, 1, 2, 3].flatMap((turn) =>
    corner.map(([x, y]) => new Vector2(x, y).rotateAround(new Vector2(), turn * QUARTER)),
  );
}

/** Sweeps a profile, which runs upwards and inwards, round a polygon with faceted corners. */
function sweep(
  corners: Vector2[],
  profile: Step[],
  facets: number,
  capped: boolean,
): BufferGeometry {
  const turn = (2 * Math.PI) / corners.length;
  const spokes = corners.flatMap((corner, index) =>
    Array.from({ length: facets + 1 }, (_, facet) => {
      const angle = (index + facet / facets) * turn;
      return { corner, x: Math.cos(angle), z: Math.sin(angle) };
    }),
  );
  const [positions, normals, triangles]: [number[], number[], number[]] = [[], [], []];
  const middle = profile.length * spokes.length;
  for (const [row, [out, up, lean]] of profile.entries()) {
    for (const [spoke, { corner, x, z }] of spokes.entries()) {
      const [east, south] = [corner.x + x * out, corner.y + z * out];
      const tilt = Math.sin(lean);
      positions.push(east, up, south);
      normals.push(x * tilt + east * DOME, Math.cos(lean), z * tilt + south * DOME);
      const here = row * spokes.length + spoke;
      const next = row * spokes.length + ((spoke + 1) % spokes.length);
      if (row < profile.length - 1) {
        triangles.push(here, here + spokes.length, next);
        triangles.push(next, here + spokes.length, next + spokes.length);
      } else if (capped) {
        triangles.push(here, middle, next);
      }
    }
  }
  positions.push(0, profile.at(-1)?.[1] ?? 0, 0);
  normals.push(0, 1, 0);
  return new BufferGeometry()
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("normal", new Float32BufferAttribute(normals, 3))
    .setIndex(triangles);
}

/** An arc of a profile, about a centre, through these angles from upright. */
function curve(out: number, up: number, radius: number, leans: number[]): Step[] {
  return leans.map((lean) => [out + radius * Math.sin(lean), up + radius * Math.cos(lean), lean]);
}

/** The body has its face at y = 0, and the well and its rim lie on that. */
export function tileShapes(
  side: Side,
  fine: boolean,
): Record<"body" | "well" | "rim", BufferGeometry> {
  const rounding = 0.075;
  const outline = polygon(HALF_WIDTH - rounding, side === "jade" ? 0.175 : undefined);
  const body: Step[] = [
    ...curve(rounding - BEVEL / 2, BEVEL / 2 - THICKNESS, BEVEL / 2, [2.9, QUARTER]),
    ...curve(rounding - BEVEL, -BEVEL, BEVEL, [QUARTER, 1.15, 0.75, 0.35, 0]),
  ];
  // A polygon of no size sweeps a circle.
  const [centre, radius] = side === "jade" ? [polygon(0), 0.185] : [polygon(0.135), 0.02];
  const facets = (fine ? 40 : 8) / outline.length;
  const round = side === "jade" ? (fine ? 10 : 7) : 2;
  const bead = fine ? [QUARTER, 0.5, -0.5, -QUARTER] : [QUARTER, 0, -QUARTER];
  return {
    body: sweep(outline, body, facets, true),
    well: sweep(centre, [[radius, 0.003, 0]], round, true),
    rim: sweep(centre, curve(radius, 0.002, RIM, bead), round, false),
  };
}
