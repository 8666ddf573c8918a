// Bulwark's input state machine: choose a unit, a cell and a facing, and then press Strike.

import { cellPlace } from "../../../play/board/cells";
import type { InputStateMachine } from "../../../play/board/gameUi";
import { briefOf } from "./brief";
import { effectOf } from "./effect";
import type { Aim, BulwarkScene } from "./scene.gen";

export const SIZE = 5;
export const COMPASS = [
  "north",
  "north-east",
  "east",
  "south-east",
  "south",
  "south-west",
  "west",
  "north-west",
];

export interface Input {
  /** The chosen unit's index in the hand. */
  slot: number | null;
  cell: string | null;
  /** Eighths of a turn, clockwise from north. */
  facing: number;
}

export type Action =
  | { type: "pick"; slot: number }
  | { type: "cell"; cell: string }
  | { type: "face"; facing: number }
  | { type: "turn"; by: number }
  | { type: "back" }
  | { type: "strike" };

const idle: Input = { slot: null, cell: null, facing: 0 };
const TURN_KEYS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

export function chosenUnit(scene: BulwarkScene, input: Input): string | undefined {
  return input.slot === null ? undefined : scene.hand[input.slot];
}

/** One aim for each facing of the chosen unit on the chosen cell. The tower has just one. */
export function aims(scene: BulwarkScene, input: Input): Aim[] {
  return scene.aims[chosenUnit(scene, input) ?? ""]?.[input.cell ?? ""] ?? [];
}

export function currentAim(scene: BulwarkScene, input: Input): Aim | undefined {
  const options = aims(scene, input);
  return options[input.facing] ?? options[0];
}

function wrapped(facing: number): number {
  return ((facing % COMPASS.length) + COMPASS.length) % COMPASS.length;
}

/** The facing nearest to a direction on the board. */
export function facingOf(east: number, north: number): number {
  return wrapped(Math.round(Math.atan2(east, north) / (Math.PI / 4)));
}

/** The next facing that hits `target`. If none does, the facing that points towards it. */
function facingAt(scene: BulwarkScene, input: Input, from: string, target: string): number {
  const [here, there] = [cellPlace(from), cellPlace(target)];
  const towards = facingOf(there.file - here.file, there.rank - here.rank);
  const options = aims(scene, input);
  const hits = (facing: number) => options[facing]?.marks.some(({ cell }) => cell === target);
  const start = hits(input.facing) ? input.facing + 1 : towards;
  return COMPASS.map((_, step) => wrapped(start + step)).find(hits) ?? towards;
}

/** By cell: an aim with which the chosen unit breaks an enemy from there, a best one if any does. */
export function breakingAims(scene: BulwarkScene, input: Input): Record<string, Aim> {
  const unit = chosenUnit(scene, input) ?? "";
  const broken = ({ marks }: Aim) => effectOf(marks).enemiesBroken;
  return Object.fromEntries(
    Object.entries(scene.aims[unit] ?? {}).flatMap(([cell, options]) => {
      const best = (scene.best_facings[unit]?.[cell] ?? []).map((facing) => options[facing] as Aim);
      const aim = [...best, ...options.toSorted((a, b) => broken(b) - broken(a))].find(broken);
      return aim ? [[cell, aim]] : [];
    }),
  );
}

/** Turns a unit that has just been set down clockwise, to the first of its best facings. */
function startFacing(scene: BulwarkScene, input: Input): Input {
  const best = scene.best_facings[chosenUnit(scene, input) ?? ""]?.[input.cell ?? ""] ?? [];
  return { ...input, facing: best.find((each) => each >= input.facing) ?? best[0] ?? input.facing };
}

function next(scene: BulwarkScene, input: Input, action: Action): Input {
  switch (action.type) {
    case "pick":
      if (action.slot === input.slot || !scene.aims[scene.hand[action.slot] ?? ""]) return input;
      return startFacing(scene, { ...input, slot: action.slot });
    case "cell": {
      const moved = { ...input, cell: action.cell };
      if (action.cell === input.cell) return input;
      if (aims(scene, moved).length) return startFacing(scene, moved);
      if (input.cell === null) return input;
      return { ...input, facing: facingAt(scene, input, input.cell, action.cell) };
    }
    case "face":
      return input.cell === null ? input : { ...input, facing: wrapped(action.facing) };
    case "turn":
      return next(scene, input, { type: "face", facing: input.facing + action.by });
    case "back":
      return input.cell === null ? idle : { ...input, cell: null };
    case "strike":
      return input;
  }
}

export const inputMachine: InputStateMachine<BulwarkScene, Input, Action> = {
  idle,
  back: { type: "back" },

  step: (scene, input, action) => ({
    input: next(scene, input, action),
    move: action.type === "strike" ? currentAim(scene, input)?.move : undefined,
  }),

  key(scene, input, key) {
    const slot = Number(key) - 1;
    if (scene.hand[slot]) return { type: "pick", slot };
    const by = TURN_KEYS[key];
    return by && input.cell !== null ? { type: "turn", by } : undefined;
  },

  show(scene, move) {
    for (const [slot, unit] of scene.hand.entries()) {
      for (const [cell, options] of Object.entries(scene.aims[unit] ?? {})) {
        const facing = options.findIndex((aim) => aim.move === move);
        if (facing >= 0) return { slot, cell, facing };
      }
    }
    return idle;
  },

  forced(scene) {
    const [only, another] = Object.entries(scene.aims).flatMap(([unit, cells]) =>
      Object.keys(cells).map((cell) => ({ ...idle, slot: scene.hand.indexOf(unit), cell })),
    );
    if (!only || another) return undefined;
    const turns = aims(scene, only).length > 1;
    const tip = turns ? "The last cell. Only the facing is left to choose." : "Your only move.";
    return { input: startFacing(scene, only), tip };
  },

  mode: (input) => (input.slot === null ? "piece" : input.cell === null ? "cell" : "aim"),

  advice(scene, input) {
    const unit = chosenUnit(scene, input);
    if (!unit) return "Choose a unit.";
    const aim = currentAim(scene, input);
    if (!aim) {
      const cells = Object.keys(breakingAims(scene, input));
      const stars = cells.length ? ` It can break a crystal from ${cells.join(", ")}.` : "";
      return `Choose an empty cell for the ${unit}.${stars}`;
    }
    if (aims(scene, input).length === 1) return `The ${unit} stands on ${input.cell}. ${aim.says}`;
    return `On ${input.cell}, facing ${COMPASS[input.facing]}: ${aim.says}`;
  },

  brief(scene, input) {
    const aim = currentAim(scene, input);
    if (!aim) {
      const anyStar = Object.keys(breakingAims(scene, input)).length > 0;
      return anyStar ? "Choose a cell. From a star, it breaks a crystal." : undefined;
    }
    return aims(scene, input).length === 1 ? `Stands on ${input.cell}.` : briefOf(aim.marks);
  },
};
