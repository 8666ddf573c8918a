import { expect, test } from "vitest";
import type { BulwarkScene } from "./scene.gen";
import { attackers, breakable, describeThreats, threatsOfAim } from "./threats";

const THIRTEEN = Array.from({ length: 13 }, (_, place) => `unit ${place}`);
const scene = {
  holder: "jade",
  hand: ["ram", "tower"],
  board: { a1: { side: "jade" }, e5: { side: "garnet" } },
  reserves: { jade: ["ram", "tower"], garnet: THIRTEEN },
  threats: {
    now: { a1: 0b101, e5: 0b1 },
    maps: [{}, { a1: 0b100, c3: 0b1_0000_0000_0110 }, { a1: 0b1 }],
    by_aim: { ram: { c3: [0, 1, 0, 0, 0, 0, 0, 0] }, tower: { c3: [2] } },
  },
} as unknown as BulwarkScene;
const idle = { slot: null, cell: null, facing: 0 };
const aimed = { slot: 0, cell: "c3", facing: 1 };

test("the marks follow the unit, the cell and the facing", () => {
  expect(threatsOfAim(scene, aimed)).toEqual({ a1: [2], c3: [1, 2, 12] });
  expect(threatsOfAim(scene, { ...aimed, facing: 0 })).toEqual({});
  expect(threatsOfAim(scene, { ...aimed, slot: 1 })).toEqual({ a1: [0] });
});

test("nothing is marked until there is an aim", () => {
  expect(threatsOfAim(scene, idle)).toEqual({});
  expect(threatsOfAim(scene, { ...aimed, cell: null })).toEqual({});
});

test("a unit of the Reserve threatens only the other side, as the aim would leave it", () => {
  expect(breakable(attackers(scene, idle, "garnet"), 0)).toEqual(["a1"]);
  expect(breakable(attackers(scene, aimed, "garnet"), 0)).toEqual([]);
  expect(breakable(attackers(scene, aimed, "garnet"), 2)).toEqual(["a1", "c3"]);
  expect(breakable(attackers(scene, aimed, "jade"), 0)).toEqual(["e5"]);
});

test("a screen reader hears each cell and its count", () => {
  expect(describeThreats(threatsOfAim(scene, aimed))).toContain("a1 by 1 unit, c3 by 3 units");
  expect(describeThreats({})).toBe("");
});
