import { expect, test } from "vitest";
import { type Action, inputMachine } from "./input";
import type { BulwarkScene } from "./scene.gen";

const WAYS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
const aims = WAYS.map((way) => ({
  move: `axeman@c3:${way}`,
  marks: way === "NE" || way === "NW" ? [{ cell: "c4" }] : [],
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
  expect(after(pick(0), cell("c3"), { type: "turn", by: -1 }, strike).move).toBe("axeman@c3:NW");
});

test("a full cell is not chosen", () => {
  expect(after(pick(0), cell("c4")).input.cell).toBeNull();
});

test("pressing a crystal goes through the facings that hit it", () => {
  expect(after(pick(0), cell("c3"), cell("c4"), strike).move).toBe("axeman@c3:NE");
  expect(after(pick(0), cell("c3"), cell("c4"), cell("c4"), strike).move).toBe("axeman@c3:NW");
});

test("the tower is placed whatever the facing", () => {
  const turned: Action = { type: "turn", by: 3 };
  expect(after(pick(0), cell("c3"), turned, pick(1), strike).move).toBe("tower@c3");
});
