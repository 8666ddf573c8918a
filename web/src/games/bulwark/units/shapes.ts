// Describes each unit as a few shards, from which both the 3D crystals and the flat glyphs are
// built. Most point the way they strike and lie low, so that they are clear from above and hide
// nothing.

import type { Cut, Point, Shard } from "./shards";

/** How far up the screen a point shows for each step of its height, from any camera. */
export const LEAN = 0.6;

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
export const UNITS: Record<string, Shard[]> = {
  swordsman: [
    shard("prism", [0, 22, -17], [0, 26, 50], 25, 13),
    ...pair(shard("prism", [0, 22, -17], [35, 23, -14], 14)),
    shard("spindle", [0, 24, -8], [0, 15, -46], 14),
    ...bed(-10, 24),
  ],
  knight: [
    shard("spindle", [0, 12, -42], [0, 26, 50], 29),
    ...pair(shard("spindle", [0, 10, -38], [44, 22, 22], 24)),
  ],
  pikeman: [
    ...pair(shard("prism", [15, 16, -45], [15, 22, 22], 11)),
    ...pair(shard("spindle", [15, 21, 6], [15, 24, 50], 25, 14)),
    ...pair(shard("prism", [15, -2, -12], [15, 22, -10], 12)),
  ],
  axeman: [
    ...pair(shard("fan", [2, 24, 8], [40, 24, 13], 50, 13)),
    shard("prism", [0, 16, -46], [0, 28, 42], 12),
    ...bed(-4, 22),
  ],
  berserker: [
    ...turned(shard("needle", [0, 12, 0], [0, 20, 50], 22), 0, 90, 180, 270),
    ...turned(shard("needle", [0, 10, 0], [0, 24, 40], 18), 45, 135, 225, 315),
    shard("needle", [0, 0, 0], [0, 56, 0], 26),
  ],
  guard: [
    ...turned(shard("bar", [-27, 12, 32], [27, 12, 32], 21, 17), -90, -30, 30, 90),
    shard("stone", [0, 2, -8], [0, 30, -8], 27),
  ],
  lancer: [
    shard("needle", [0, 18, -30], [0, 20, 56], 21),
    shard("fan", [0, 18, -8], [0, 18, -32], 40, 22),
    shard("prism", [0, 18, -28], [0, 18, -54], 11),
    shard("wedge", [2, 19, 22], [42, 19, 14], 36, 9),
  ],
  ram: [shard("wedge", [0, 14, -36], [0, 8, 52], 74, 40)],
  archer: [shard("spindle", [0, -4, -4], [0, 128, 4], 30)],
  crossbowman: [
    shard("prism", [0, 18, -44], [0, 28, 48], 13),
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
    shard("stone", [0, 30, -2], [5, 66, 5], 39),
    ...turned(shard("prism", [0, -2, 22], [0, 27, 38], 18), 0, 60, 120, 180, 240, 300),
  ],
  slinger: [
    shard("prism", [0, 10, -44], [0, 18, -2], 16),
    ...pair(shard("prism", [0, 16, -13], [24, 22, 16], 11)),
    ...pair(shard("stone", [23, 12, 17], [28, 38, 23], 30)),
  ],
  tower: [
    shard("prism", [0, -2, 0], [0, 108, 0], 23),
    ...turned(shard("prism", [0, -2, 13], [0, 66, 26], 17), 60, 180, 300),
    ...turned(shard("prism", [0, -2, 14], [0, 48, 27], 16), 0, 120, 240),
    ...turned(shard("prism", [0, -2, 21], [0, 26, 38], 12), 30, 90, 150, 210, 270, 330),
  ],
};

/** How much of each shard's length a stump keeps. */
const KEPT = 0.5;

/** Splinters that lie around every stump. */
const CHIPS = turned(shard("spindle", [-5, 1, 26], [6, 1, 30], 6), 50, 170, 285);

/** Each shard snapped short and sunk, and the whole drawn back to the middle of the plinth. */
function snapped(shards: Shard[]): Shard[] {
  const stubs = shards.map(({ from, to, width, depth }) => {
    const end = from.map((start, axis) => start + KEPT * ((to[axis] as number) - start)) as Point;
    return shard("stump", from, end, 0.7 * width, 0.7 * depth);
  });
  const forwards = stubs.flatMap(({ from, to }) => [from[2], to[2]]);
  const middle = (Math.min(...forwards) + Math.max(...forwards)) / 2;
  const settled = ([right, up, forward]: Point): Point => [
    0.7 * right,
    0.5 * up,
    0.7 * (forward - middle),
  ];
  return stubs.map((stub) => ({ ...stub, from: settled(stub.from), to: settled(stub.to) }));
}

/** The name of the shape that a unit leaves when it breaks. */
export const stumpOf = (unit: string) => `${unit} stump`;

export const STUMPS: Record<string, Shard[]> = Object.fromEntries(
  Object.entries(UNITS).map(([unit, shards]) => [stumpOf(unit), [...snapped(shards), ...CHIPS]]),
);

export const SHAPES = { ...UNITS, ...STUMPS };
