// Cuts a shard into flat faces. It needs no three.js, so that the flat board can use it too.

export type Point = [right: number, up: number, forward: number];
export type Cut = keyof typeof CUTS;

export interface Shard {
  cut: Cut;
  from: Point;
  to: Point;
  /** Measured horizontally. */
  width: number;
  depth: number;
}

export interface Face {
  /** Clockwise, as seen from outside. */
  corners: Point[];
  normal: Point;
}

interface Profile {
  sides: number;
  /**
   * Listed from foot to tip. `point` is the fraction of the length that the pointed tip takes up.
   */
  girths(point: number): [along: number, girth: number][];
  /** How far the last ring is tipped, as if snapped off. */
  slant?: number;
}

// biome-ignore format: one cut to a line
const CUTS = {
  prism: { sides: 6, girths: (point) => [[0, 0.78], [1 - point, 1], [1, 0]] },
  spindle: { sides: 6, girths: () => [[0, 0], [0.36, 1], [0.62, 0.92], [1, 0]] },
  needle: { sides: 6, girths: () => [[0, 0.5], [0.16, 1], [1, 0]] },
  wedge: { sides: 4, girths: () => [[0, 0.8], [0.07, 1], [1, 0.06]] },
  fan: { sides: 6, girths: () => [[0, 0.2], [0.74, 1], [1, 0.5]] },
  bar: { sides: 6, girths: () => [[0, 0], [0.2, 1], [0.8, 1], [1, 0]] },
  stone: { sides: 7, girths: () => [[0, 0.45], [0.28, 1], [0.68, 1], [1, 0.5]] },
  stump: { sides: 6, girths: () => [[0, 0.9], [1, 1]], slant: 0.45 },
} satisfies Record<string, Profile>;

export const dot = (a: Point, b: Point) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

const plus = (a: Point, b: Point, times = 1): Point => [
  a[0] + b[0] * times,
  a[1] + b[1] * times,
  a[2] + b[2] * times,
];

function normalTo(a: Point, b: Point): Point {
  const across: Point = [
    a[1] * b[2] - a[2] * b[1],
    a[2] * b[0] - a[0] * b[2],
    a[0] * b[1] - a[1] * b[0],
  ];
  return plus([0, 0, 0], across, 1 / Math.hypot(...across));
}

function face(corners: Point[]): Face {
  const [a, b, c] = corners as [Point, Point, Point];
  return { corners, normal: normalTo(plus(b, a, -1), plus(c, a, -1)) };
}

/** `grain` seeds the irregularity, so that each shard of a crystal differs. */
export function faces({ cut, from, to, width, depth }: Shard, grain: number): Face[] {
  const { sides, girths, slant = 0 }: Profile = CUTS[cut];
  const axis = plus(to, from, -1);
  const level = normalTo(axis[0] || axis[2] ? [0, 1, 0] : [0, 0, -1], axis);
  const across = normalTo(axis, level);
  const length = Math.hypot(...axis);
  const regular = sides === 4;

  const rings = girths(Math.min(0.45, (0.95 * width) / length)).map(([along, girth]) =>
    Array.from({ length: sides }, (_, side) => {
      const uneven = regular ? 0.5 : 0.13 * Math.sin(grain * 4.7 + side * 2.3);
      const angle = ((side + uneven) * 2 * Math.PI) / sides;
      const [x, y] = [(Math.cos(angle) * girth * width) / 2, (Math.sin(angle) * girth * depth) / 2];
      const middle = plus(from, axis, along * (1 + (slant * x) / length));
      return plus(plus(middle, level, x), across, y);
    }),
  );

  const walls = rings.slice(1).flatMap((upper, index) =>
    upper.map((_, side) => {
      const [lower, next] = [rings[index] as Point[], (side + 1) % sides];
      return [lower[side], lower[next], upper[next], upper[side]] as Point[];
    }),
  );
  return [...walls, (rings[0] as Point[]).toReversed(), rings.at(-1) as Point[]]
    .map(withoutRepeats)
    .filter((corners) => corners.length > 2)
    .map(face);
}

/** Removes duplicate corners, which occur where a shard narrows to a point. */
function withoutRepeats(corners: Point[]): Point[] {
  return corners.filter(
    (corner, index) => Math.hypot(...plus(corner, corners.at(index - 1) as Point, -1)) > 1e-6,
  );
}
