// Describes each unit as a few shards, from which both the 3D crystals and the flat glyphs are
// built. Most point the way they strike and lie low, so that they are clear from above and hide
// nothing.

import type { Cut, Point, Shard } from "./shards";

/** How far up the screen a point shows for each step of its height, from any camera. */
export const LEAN = 0.72;

const shard = (cut: Cut, from: Point, to: Point, width: number, depth = width): Shard => ({
  cut,
  from,
  to,
  width,
  depth,
});

/** A shard and its mirror image. */
function pair(one: Shard): Shard[] {
  const across = ([right, up, forward]: Point): Point => [-right, up, forward];
  return [one, { ...one, from: across(one.from), to: across(one.to) }];
}

/** Copies of a shard, turned about the plinth's middle by each of these degrees. */
function turned(one: Shard, ...degrees: number[]): Shard[] {
  return degrees.map((angle) => ({
    ...one,
    from: turnedPoint(one.from, angle),
    to: turnedPoint(one.to, angle),
  }));
}

export function turnedPoint([right, up, forward]: Point, degrees: number): Point {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return [right * cos + forward * sin, up, forward * cos - right * sin];
}

/** A small shard that supports a horizontal one. */
function bed(forward: number, height: number): Shard[] {
  return [
    shard("prism", [0, -2, forward], [0, height, forward + 3], 15),
    ...pair(shard("prism", [3, -2, forward], [15, height * 0.6, forward - 6], 9)),
  ];
}

/** Points are [right, up, forward] from the top of the plinth, in hundredths of a cell. */
export const SHAPES: Record<string, Shard[]> = {
  swordsman: [
    shard("prism", [0, 22, -17], [0, 38, 48], 23, 12),
    ...pair(shard("prism", [0, 22, -17], [35, 23, -14], 14)),
    shard("spindle", [0, 24, -8], [0, 15, -46], 14),
    ...bed(-10, 24),
  ],
  knight: [
    shard("spindle", [0, 4, -34], [0, 46, 48], 29),
    ...pair(shard("spindle", [0, 6, -30], [48, 32, 20], 24)),
    shard("prism", [0, -2, -20], [0, 30, -34], 18),
  ],
  pikeman: [
    ...pair(shard("prism", [15, 10, -42], [15, 28, 22], 9)),
    ...pair(shard("spindle", [15, 24, 8], [15, 36, 50], 22, 13)),
    ...pair(shard("prism", [15, -2, -12], [15, 22, -10], 12)),
  ],
  axeman: [
    ...pair(shard("fan", [2, 30, 8], [41, 32, 15], 50, 13)),
    shard("prism", [0, 10, -42], [0, 42, 38], 10),
    ...bed(-4, 28),
  ],
  berserker: [
    ...turned(shard("needle", [0, 12, 0], [0, 20, 50], 22), 0, 90, 180, 270),
    ...turned(shard("needle", [0, 10, 0], [0, 34, 38], 18), 45, 135, 225, 315),
    shard("needle", [0, 0, 0], [0, 72, 0], 26),
  ],
  guard: [
    shard("slab", [0, -2, 21], [0, 52, 22], 50, 24),
    ...turned(shard("slab", [0, -2, 28], [0, 34, 29], 50, 23), -75, 75),
  ],
  lancer: [
    shard("prism", [-13, -2, -10], [-14, 72, -12], 27),
    shard("needle", [12, 22, -26], [12, 30, 58], 21),
    shard("prism", [12, 23, -20], [12, 20, -44], 8),
    shard("prism", [-6, 0, -14], [14, 26, -14], 11),
  ],
  ram: [shard("wedge", [0, 16, -40], [0, 4, 52], 76, 48)],
  archer: [shard("spindle", [0, -4, -4], [0, 116, 4], 24)],
  crossbowman: [
    shard("prism", [0, 14, -40], [0, 32, 44], 11),
    ...pair(shard("prism", [0, 26, 24], [31, 25, 13], 14)),
    ...pair(shard("needle", [24, 25, 17], [44, 21, -16], 13)),
    ...bed(2, 24),
  ],
  ballista: [
    ...[0, 1, 2].flatMap((rank) => {
      const [up, forward] = [24 - 4 * rank, 46 - 32 * rank];
      return pair(shard("prism", [-2, up, forward], [33, up - 3, forward - 25], 13, 11));
    }),
    shard("prism", [0, 12, -24], [0, 25, 54], 9),
    shard("prism", [0, -2, 0], [0, 20, 2], 14),
  ],
  catapult: [
    shard("stone", [0, 42, -2], [5, 78, 5], 39),
    ...turned(shard("prism", [0, -2, 22], [0, 27, 38], 18), 0, 60, 120, 180, 240, 300),
  ],
  slinger: [
    shard("prism", [0, 0, -26], [0, 22, -4], 15),
    ...pair(shard("prism", [0, 14, -11], [24, 32, 12], 9)),
    ...pair(shard("stone", [22, 24, 13], [29, 50, 21], 28)),
  ],
  tower: [
    shard("prism", [0, -2, 0], [0, 108, 0], 23),
    ...turned(shard("prism", [0, -2, 13], [0, 66, 26], 17), 60, 180, 300),
    ...turned(shard("prism", [0, -2, 14], [0, 48, 27], 16), 0, 120, 240),
    ...turned(shard("prism", [0, -2, 21], [0, 26, 38], 12), 30, 90, 150, 210, 270, 330),
  ],
  rubble: [
    shard("stump", [-2, -4, 2], [1, 26, 3], 26),
    ...turned(shard("stump", [0, -4, 12], [0, 15, 23], 15), 70, 165, 285),
    shard("spindle", [-24, 3, -8], [-2, 3, -26], 10),
  ],
};
