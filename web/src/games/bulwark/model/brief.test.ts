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
  [[mark("nothing")], "Hits nothing"],
  [[mark("nothing", false, "a2")], "Blocked by a wall"],
  [[mark("enemy"), mark("enemy")], "Hits 2 crystals"],
  [[mark("enemy", true), mark("enemy")], "Shatters 1 crystal"],
  [[mark("friend", true), mark("enemy")], "Hits 1 crystal and shatters 1 of your own!"],
  [[mark("friend", true), mark("enemy", true)], "Shatters 1 crystal and 1 of your own!"],
])("a preview counts what matters most, and never leaves out a friend", (marks, brief) => {
  expect(briefOf(marks)).toBe(brief);
});
