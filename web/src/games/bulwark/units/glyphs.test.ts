import { expect, test } from "vitest";
import { facets } from "./glyphs";
import { SHAPES, UNITS as UNIT_SHAPES } from "./shapes";

const UNITS = Object.keys(UNIT_SHAPES);
const FACINGS = [0, 1, 2, 3, 4, 5, 6, 7];
/** In hundredths of a cell: two pixels on the smallest phone. */
const DOT = 4;

function covers(corners, x, y) {
  const sides = corners.map(([x1, y1], index) => {
    const [x2, y2] = corners.at(index - 1);
    return Math.sign((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1));
  });
  return sides.every((side) => side === sides[0]);
}

function silhouette(unit, facing) {
  const faces = facets(unit, facing);
  const dots = new Map();
  for (let x = -50; x < 50; x += DOT) {
    for (let y = -50; y < 50; y += DOT) {
      if (faces.some(({ corners }) => covers(corners, x, y))) dots.set(`${x} ${y}`, { x, y });
    }
  }
  return { unit, facing, dots };
}

const silhouettes = UNITS.flatMap((unit) => FACINGS.map((facing) => silhouette(unit, facing)));

test("no unit, in any facing, reaches outside its own cell", () => {
  expect(UNITS).toHaveLength(14);
  for (const unit of Object.keys(SHAPES)) {
    const corners = FACINGS.flatMap((facing) => facets(unit, facing)).flatMap((f) => f.corners);
    expect(Math.max(...corners.flat().map(Math.abs)), unit).toBeLessThan(50);
  }
});

test("no two units, in any two facings, share three quarters of their silhouettes", () => {
  const likeness = silhouettes.flatMap((one) =>
    silhouettes
      .filter((other) => other.unit > one.unit)
      .map((other) => {
        const shared = [...one.dots.keys()].filter((dot) => other.dots.has(dot)).length;
        const share = shared / (one.dots.size + other.dots.size - shared);
        return { share, pair: `${one.unit} ${one.facing}, ${other.unit} ${other.facing}` };
      }),
  );
  expect(likeness.filter(({ share }) => share >= 0.75)).toEqual([]);
});
