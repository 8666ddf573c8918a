import { expect, test } from "vitest";
import { type Action, breakingAims, inputMachine } from "./input";
import type { BulwarkScene } from "./scene.gen";

const WAYS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
const aims = WAYS.map((way) => ({
  move: `axeman@c3:${way}`,
  marks: way === "NE" || way === "NW" ? [{ cell: "c4", hits: "enemy" }] : [],
}));
const scene = {
  hand: ["axeman", "tower"],
  aims: { axeman: { c3: aims }, tower: { c3: [{ move: "tower@c3", marks: [] }] } },
  best_facings: { axeman: { c3: [1, 7] } },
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

test("from any facing, a unit that is set down, moved or swapped starts on a best facing", () => {
  const a1 = WAYS.map(() => ({ marks: [] }));
  const aims = { ram: { a1, b1: a1 }, guard: { a1 } };
  for (let set = 1; set < 256; set++) {
    const best = [...WAYS.keys()].filter((facing) => (set >> facing) & 1);
    const best_facings = { ram: { a1: best }, guard: { a1: best } };
    const board = { hand: ["ram", "guard"], aims, best_facings } as never;
    for (const facing of WAYS.keys()) {
      const started = [
        inputMachine.step(board, { slot: 0, cell: null, facing }, cell("a1")),
        inputMachine.step(board, { slot: 0, cell: "b1", facing }, cell("a1")),
        inputMachine.step(board, { slot: 0, cell: "a1", facing }, pick(1)),
      ].map(({ input }) => input.facing);
      const allowed = best.includes(facing) ? [facing] : best;
      expect(started.filter((each) => !allowed.includes(each))).toEqual([]);
    }
  }
});

test("a cell is starred if any facing there breaks an enemy, and shows the best that does", () => {
  const hit = (hits, breaks) => ({ hits, breaks });
  const wound = { marks: [hit("enemy", false)] };
  const own = { marks: [hit("friend", true)] };
  const clean = { marks: [hit("enemy", true)] };
  const trade = { marks: [hit("enemy", true), hit("friend", true)] };
  const board = {
    hand: ["ram"],
    aims: { ram: { a1: [wound, own], b1: [trade, clean], c1: [wound, trade] } },
    best_facings: { ram: { a1: [0], b1: [1], c1: [0] } },
  } as never;
  expect(breakingAims(board, { slot: 0, cell: null, facing: 0 })).toEqual({ b1: clean, c1: trade });
  expect(breakingAims(board, inputMachine.idle)).toEqual({});
});

test("pressing the unit again keeps the facing that the player chose", () => {
  const south: Action = { type: "face", facing: 4 };
  expect(after(pick(0), cell("c3"), south, cell("c3"), pick(0)).input.facing).toBe(4);
});

test("the tower is placed whatever the facing", () => {
  const turned: Action = { type: "turn", by: 3 };
  expect(after(pick(0), cell("c3"), turned, pick(1), strike).move).toBe("tower@c3");
});

test("the last unit comes aimed from the last cell, and a choice of units does not", () => {
  const last = { ...scene, aims: { axeman: scene.aims.axeman } };
  expect(inputMachine.forced(last).input).toEqual(after(pick(0), cell("c3")).input);
  expect(inputMachine.forced(scene)).toBeUndefined();
});
