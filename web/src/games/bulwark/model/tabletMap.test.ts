import { expect, test } from "vitest";
import { tabletMap } from "./tabletMap";

const STEPS = [-4, -3, -2, -1, 0, 1, 2, 3, 4];
const OFFSETS = STEPS.flatMap((right) => STEPS.map((forward) => ({ right, forward }))).filter(
  ({ right, forward }) => right || forward,
);

test("any two strikes lie at their offsets from the unit, on a map that fits the tablet", () => {
  for (const [index, first] of OFFSETS.entries()) {
    for (const second of OFFSETS.slice(0, index)) {
      const strikes = [
        { ...first, damage: 1 },
        { ...second, damage: 9 },
      ];
      const { cells, columns, rows, scale } = tabletMap({ strikes });
      const own = cells.findIndex(({ stands }) => stands);
      const found = strikes.map((each) => cells[own + each.right - each.forward * columns]?.damage);
      expect([...found, columns * scale < 3.001, rows * scale < 4.001].join()).toBe(
        "1,9,true,true",
      );
    }
  }
});

test.each([
  ["no strikes", [], true],
  ["4 damage three cells ahead", [{ right: 0, forward: 3, damage: 4 }], true],
  ["5 damage", [{ right: 0, forward: 1, damage: 5 }], false],
  ["a strike two cells aside", [{ right: 2, forward: 0, damage: 1 }], false],
])("studs give way to numerals only where they would not fit: %s", (_, strikes, studded) => {
  expect(tabletMap({ strikes }).studded).toBe(studded);
});
