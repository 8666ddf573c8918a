import { expect, test } from "vitest";
import type { BulwarkScene } from "./scene.gen";
import {
  breakable,
  describeThreats,
  oneOfEachKind,
  threatsBy,
  threatsOfAim,
  unitsByOrigin,
} from "./threats";

const [B1, A2, C3, E5] = [1 << 1, 1 << 5, 1 << 12, 1 << 24];
const scene = {
  holder: "jade",
  hand: ["ram", "tower"],
  board: { a1: { side: "jade" }, d5: { side: "garnet" } },
  reserves: { jade: ["ram", "tower"], garnet: ["archer", "guard", "knight"] },
  threats: {
    origins: [
      [C3, 0, B1 | A2],
      [E5, 0],
      [E5, 0, 0],
    ],
    now: { a1: 0b101, d5: 0b1 },
    now_origins: [0, 1],
    maps: [{}, { a1: 0b100, c3: 0b1 }],
    map_origins: [[], [0, 2]],
    by_aim: { ram: { c3: [0, 1, 0, 0, 0, 0, 0, 0] }, tower: { c3: [1] } },
  },
} as unknown as BulwarkScene;
const idle = { slot: null, cell: null, facing: 0 };
const aimed = { slot: 0, cell: "c3", facing: 1 };
const knight = { place: 2, unit: "knight", origins: ["b1", "a2"] };

test("the threats follow the aim, and leave out the cell that it fills", () => {
  const left = { a1: [knight], c3: [{ place: 0, unit: "archer", origins: ["e5"] }] };
  expect(threatsOfAim(scene, aimed)).toEqual(left);
  expect(threatsOfAim(scene, { ...aimed, facing: 0 })).toEqual({});
  expect(threatsOfAim(scene, { ...aimed, slot: 1, facing: 5 })).toEqual(left);
});

test("nothing is marked until there is an aim", () => {
  expect(threatsOfAim(scene, idle)).toEqual({});
  expect(threatsOfAim(scene, { ...aimed, cell: null })).toEqual({});
});

test("a unit of the Reserve threatens only the other side, as the aim would leave it", () => {
  expect(breakable(threatsBy(scene, idle, "garnet"), 0)).toEqual(["a1"]);
  expect(breakable(threatsBy(scene, aimed, "garnet"), 0)).toEqual(["c3"]);
  expect(breakable(threatsBy(scene, aimed, "jade"), 0)).toEqual(["d5"]);
});

test("units that share cells are spread over them, so that each is seen", () => {
  const ram = { place: 0, unit: "ram", origins: ["b1", "a2"] };
  const lancer = { place: 1, unit: "lancer", origins: ["b1"] };
  expect(unitsByOrigin([ram, lancer])).toEqual({ a2: "ram", b1: "lancer" });
});

test("a screen reader hears each cell and its count", () => {
  expect(describeThreats(threatsBy(scene, idle, "garnet"))).toContain("a1 by 2 units");
  expect(describeThreats({})).toBe("");
});

test("two units of one kind are told as one threat", () => {
  const archer = { place: 0, unit: "archer", origins: ["e5"] };
  expect(oneOfEachKind([archer, knight, { ...knight, place: 3 }])).toEqual([archer, knight]);
});
