import { expect, test } from "vitest";
import { type Action, inputMachine, preview } from "./input";
import type { CoterieScene } from "./scene.gen";

const scene = {
  hands: {
    jade: [null, { id: 1, moves: { a1: "2110@a1", b1: "2110@b1" } }],
    garnet: [{ id: 8, moves: {} }],
  },
  previews: { "2110@a1": { cell: "a1", says: "It takes a2." } },
} as unknown as CoterieScene;

function after(...actions: Action[]) {
  const start: ReturnType<typeof inputMachine.step> = { input: inputMachine.idle };
  return actions.reduce(({ input }, action) => inputMachine.step(scene, input, action), start);
}

const pick: Action = { type: "pick", tile: 1 };
const tap = (cell: string): Action => ({ type: "tap", cell });

test("a tap previews, and only a second on the same cell places", () => {
  expect(after(pick, tap("a1")).move).toBeUndefined();
  expect(preview(scene, after(pick, tap("a1")).input)?.says).toBe("It takes a2.");
  expect(after(pick, tap("a1"), tap("b1")).move).toBeUndefined();
  expect(after(pick, tap("a1"), tap("a1")).move).toBe("2110@a1");
});

test("a click places at once, but not on a full cell or with nothing held", () => {
  expect(after(pick, { type: "place", cell: "b1" }).move).toBe("2110@b1");
  expect(after(pick, { type: "place", cell: "d4" }).move).toBeUndefined();
  expect(after({ type: "place", cell: "a1" }).move).toBeUndefined();
});

test("the other side's tiles cannot be picked, and back puts a tile down", () => {
  expect(after({ type: "pick", tile: 8 }).input).toEqual(inputMachine.idle);
  expect(after(pick, tap("a1"), inputMachine.back).input).toEqual(inputMachine.idle);
});

test("a digit picks the tile in that place", () => {
  expect(inputMachine.key(scene, inputMachine.idle, "2")).toEqual(pick);
  expect(inputMachine.key(scene, inputMachine.idle, "1")).toBeUndefined();
});

test("the only move comes ready, so that one tap places it", () => {
  expect(inputMachine.step(scene, inputMachine.forced(scene).input, tap("a1")).move).toBe(
    "2110@a1",
  );
  const previews = { ...scene.previews, "2110@b1": { cell: "b1" } };
  expect(inputMachine.forced({ ...scene, previews })).toBeUndefined();
});
