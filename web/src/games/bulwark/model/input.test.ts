import { expect, test } from "vitest";
import { type Action, inputMachine } from "./input";
import type { BulwarkScene } from "./scene.gen";

const WAYS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
const aims = WAYS.map((way) => ({
  move: `axeman@c3:${way}`,
  marks: way === "NE" || way === "NW" ? [{ cell: "c4", hits: "enemy" }] : [],
}));
const scene = {
  hand: ["axeman", "tower"],
  aims: { axeman: { c3: aims }, tower: { c3: [{ move: "tower@c3", marks: [] }] } },
} as unknown as BulwarkScene;

function after(...actions: Action[]) {
  const start: ReturnType<typeof inputMachine.step> = { input: inputMachine.idle };
  return actions.reduce(({ input }, action) => inputMachine.step(scene, input, action), start);
}

const pick = (slot: number): Action => ({ type: "pick", slot });
const cell = (name: string): Action => ({ type: "cell", cell: name });
const strike: Action = { type: "strike" };

test("each action advances one input mode, and back undoes one", () => {
  const actions = [pick(0), cell("c3"), inputMachine.back, inputMachine.back];
  const modes = actions.map((_, last) =>
    inputMachine.mode(after(...actions.slice(0, last + 1)).input),
  );
  expect(modes).toEqual(["cell", "aim", "cell", "piece"]);
});

test("only Strike commits, and only once there is an aim", () => {
  expect(after(pick(0), cell("c3"), cell("c3"), { type: "face", facing: 0 }).move).toBeUndefined();
  expect(after(pick(0), strike).move).toBeUndefined();
  expect(after(pick(0), cell("c3"), { type: "turn", by: -2 }, strike).move).toBe("axeman@c3:NW");
});

test("a full cell is not chosen", () => {
  expect(after(pick(0), cell("c4")).input.cell).toBeNull();
});

test("pressing a crystal goes through the facings that hit it", () => {
  expect(after(pick(0), cell("c3"), cell("c4"), strike).move).toBe("axeman@c3:NW");
  expect(after(pick(0), cell("c3"), cell("c4"), cell("c4"), strike).move).toBe("axeman@c3:NE");
});

// Each letter is a facing, from north: it hits an enemy, a friend, both or nothing.
test.each([
  ["an enemy, rather than an enemy and a friend", "nbnfnenn", 0, 5],
  ["an enemy and a friend, if no facing spares the friend", "nfnbnnnn", 0, 3],
  ["nothing, rather than a friend", "ffnfnnnn", 0, 2],
  ["an enemy, and does not turn if it already does", "ennnnnen", 6, 6],
  ["a friend, if every facing does", "ffffffff", 3, 3],
])("a unit starts on a facing that hits %s", (_, letters, facing, expected) => {
  const hits = { e: ["enemy"], f: ["friend"], b: ["enemy", "friend"], n: ["nothing"] };
  const a1 = [...letters].map((letter) => ({ marks: hits[letter].map((hits) => ({ hits })) }));
  const board = { hand: ["ram", "guard"], aims: { ram: { a1 }, guard: { a1 } } } as never;
  const placed = inputMachine.step(board, { slot: 0, cell: null, facing }, cell("a1"));
  const swapped = inputMachine.step(board, { slot: 0, cell: "a1", facing }, pick(1));
  expect([placed.input.facing, swapped.input.facing]).toEqual([expected, expected]);
});

test("pressing the unit again keeps the facing that the player chose", () => {
  const south: Action = { type: "face", facing: 4 };
  expect(after(pick(0), cell("c3"), south, cell("c3"), pick(0)).input.facing).toBe(4);
});

test("the tower is placed whatever the facing", () => {
  const turned: Action = { type: "turn", by: 3 };
  expect(after(pick(0), cell("c3"), turned, pick(1), strike).move).toBe("tower@c3");
});
