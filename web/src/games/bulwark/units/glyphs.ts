// A unit as the flat board draws it: its shards seen from above and a little in front, in
// hundredths of a cell with y downwards.

import { LEAN, SHAPES, turnedPoint } from "./shapes";
import { dot, faces, type Point } from "./shards";

const EYE: Point = [0, 1, -LEAN];
const LIGHT: Point = [-0.7, 0.7, -0.1];

export interface Facet {
  tone: "lit" | "plain" | "shaded";
  /** From the middle of the plinth. */
  corners: [x: number, y: number][];
}

/** The faces that can be seen, back to front. */
export function facets(unit: string, facing: number): Facet[] {
  const turn = (point: Point) => turnedPoint(point, facing * 45);
  return (SHAPES[unit] ?? [])
    .map((shard, grain) => ({
      nearness: dot(turn(shard.from), EYE) + dot(turn(shard.to), EYE),
      faces: faces(shard, grain),
    }))
    .sort((a, b) => a.nearness - b.nearness)
    .flatMap((shard) => shard.faces)
    .filter(({ normal }) => dot(turn(normal), EYE) > 0)
    .map(({ corners, normal }) => {
      const light = dot(turn(normal), LIGHT);
      return {
        tone: light > 0.6 ? "lit" : light > 0.1 ? "plain" : "shaded",
        corners: corners.map(turn).map(([right, up, forward]) => [right, -forward - up * LEAN]),
      };
    });
}
