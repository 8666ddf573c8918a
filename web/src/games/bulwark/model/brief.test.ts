import { expect, test } from "vitest";
import { briefOf } from "./brief";
import type { Mark } from "./scene.gen";

const mark = (hits: Mark["hits"], breaks = false, blocked_by: string | null = null): Mark => ({
  cell: "a1",
  damage: 1,
  hits,
  breaks,
  blocked_by,
});

test.each([
  [[mark("nothing")], "Hits nothing."],
  [[mark("nothing", false, "a2")], "Blocked by a wall."],
  [[mark("enemy"), mark("enemy")], "Wounds 2 crystals."],
  [[mark("enemy", true), mark("enemy")], "Breaks 1 crystal."],
  [[mark("friend", true), mark("enemy")], "Wounds 1 crystal and breaks 1 of your own!"],
  [[mark("friend", true), mark("enemy", true)], "Breaks 1 crystal and 1 of your own!"],
])("a preview counts what matters most, and never leaves out a friend", (marks, brief) => {
  expect(briefOf(marks)).toBe(brief);
});
