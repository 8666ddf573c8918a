import * as fc from "fast-check";
import { expect, test } from "vitest";
import { mergeDays } from "./endgameDays";

const entry = fc.record(
  {
    steps: fc.stringMatching(/^[xsf]{0,12}$/),
    moves: fc.constantFrom("", "0a01", "0b01"),
    solved: fc.constant(true),
    late: fc.constant(true),
  },
  { requiredKeys: ["steps", "moves"] },
);
const days = fc.dictionary(fc.constantFrom("1", "2", "3", "4"), entry);

test("a merge keeps every day and every solution, in either order, and settles at once", () => {
  const holds = fc.property(days, days, (ours, theirs) => {
    const merged = mergeDays(ours, theirs);
    expect(merged).toEqual(mergeDays(theirs, ours));
    expect(mergeDays(merged, theirs)).toEqual(merged);
    for (const [day, { solved, late }] of [ours, theirs].flatMap(Object.entries)) {
      expect(merged).toHaveProperty(day);
      if (solved) expect(merged[day]?.solved).toBe(true);
      if (solved && !late) expect(merged[day]?.late).toBeUndefined();
    }
  });
  fc.assert(holds, { seed: 1 });
});

test("a backup never makes a solution worse", () => {
  const solved = (steps) => ({ 1: { steps, moves: "0a01", solved: true } });
  expect(mergeDays(solved("xxff"), solved("sff"))).toEqual(solved("xxff"));
  expect(mergeDays(solved("ff"), solved("xff"))).toEqual(solved("ff"));
});
