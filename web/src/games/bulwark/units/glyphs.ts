// A unit as the flat board draws it: its shards seen from above and a little in front, in
// hundredths of a cell with y downwards.

import { LEAN, SHAPES, turnedPoint } from "./shapes";
import { dot, faces, type Point } from "./shards";

const EYE: Point = [0, 1, -LEAN];
const LIGHT: Point = [-0.7, 0.7, -0.1];
/** How far from the middle of its cell a crystal may show. */
const REACH = 48;

type Corner = [x: number, y: number];

export interface Facet {
  /** A `core` is the light inside a shard. */
  tone: "lit" | "plain" | "shaded" | "core";
  /** From the middle of the cell. */
  corners: Corner[];
}

/** A crystal is moved south by `shift`, and then scaled. */
export interface Fit {
  shift: number;
  scale: number;
}

const seen = ([right, up, forward]: Point): Corner => [right, -forward - up * LEAN];
const fits = new Map<string, Fit>();

/** How a unit must stand to keep within its own cell, whichever way it faces. */
export function fitOf(unit: string): Fit {
  const known = fits.get(unit);
  if (known) return known;
  const corners = (SHAPES[unit] ?? []).flatMap(faces).flatMap((face) => face.corners);
  const reaches = corners.map(([right, up, forward]) => ({
    out: Math.hypot(right, forward),
    rise: up * LEAN,
  }));
  const north = Math.max(...reaches.map(({ out, rise }) => out + rise));
  const south = Math.max(...reaches.map(({ out, rise }) => out - rise));
  const widest = Math.max((north + south) / 2, ...reaches.map(({ out }) => out));
  const fit = { shift: (north - south) / 2, scale: Math.min(1, REACH / widest) };
  fits.set(unit, fit);
  return fit;
}

/** A slim diamond along the middle of a shard. */
function core([x1, y1]: Corner, [x2, y2]: Corner, width: number): Corner[] {
  const [dx, dy] = [x2 - x1, y2 - y1];
  const across = (0.11 * width) / Math.hypot(dx, dy);
  const at = (along: number, side: number): Corner => [
    x1 + dx * along - dy * across * side,
    y1 + dy * along + dx * across * side,
  ];
  return [at(0.22, 0), at(0.52, 1), at(0.82, 0), at(0.52, -1)];
}

/** The faces that can be seen, back to front. */
export function facets(unit: string, facing: number): Facet[] {
  const { shift, scale } = fitOf(unit);
  const turn = (point: Point) => turnedPoint(point, facing * 45);
  const place = (point: Point): Corner => {
    const [x, y] = seen(turn(point));
    return [x * scale, (y + shift) * scale];
  };
  return (SHAPES[unit] ?? [])
    .map((shard, grain) => ({
      shard,
      grain,
      nearness: dot(turn(shard.from), EYE) + dot(turn(shard.to), EYE),
    }))
    .sort((a, b) => a.nearness - b.nearness)
    .flatMap(({ shard, grain }): Facet[] => [
      ...faces(shard, grain)
        .filter(({ normal }) => dot(turn(normal), EYE) > 0)
        .map(({ corners, normal }): Facet => {
          const light = dot(turn(normal), LIGHT);
          const tone = light > 0.6 ? "lit" : light > 0.1 ? "plain" : "shaded";
          return { tone, corners: corners.map(place) };
        }),
      { tone: "core", corners: core(place(shard.from), place(shard.to), shard.width * scale) },
    ]);
}
