// Coterie's input state machine: pick a tile, hold it over a cell, and place it.

import type { InputStateMachine } from "../../../play/board/gameUi";
import type { Cascade, CoterieScene, HandTile } from "./scene.gen";

export const SIZE = 4;

export interface Input {
  /** The id of the tile that is held. */
  tile: number | null;
  /** The empty cell that it is held over. */
  cell: string | null;
  /** Set when a tap put it there. */
  tapped?: true;
  /** Set when a hint put it there. */
  hinted?: true;
}

export type Action =
  | { type: "pick"; tile: number }
  | { type: "hover"; cell: string | null }
  /** A touch cannot hover, so the first tap on a cell previews and the second places. */
  | { type: "tap"; cell: string }
  | { type: "place"; cell: string }
  | { type: "back" };

const idle: Input = { tile: null, cell: null };

export function playable(tile: HandTile | null): tile is HandTile {
  return tile !== null && Object.keys(tile.moves).length > 0;
}

/** The hand of the side to move, if that side plays on this device. */
export function activeHand(scene: CoterieScene): (HandTile | null)[] {
  return Object.values(scene.hands).find((hand) => hand.some(playable)) ?? [];
}

export function heldTile(scene: CoterieScene, input: Input): HandTile | undefined {
  return activeHand(scene).find((tile) => tile?.id === input.tile) ?? undefined;
}

export function preview(scene: CoterieScene, input: Input): Cascade | undefined {
  return scene.previews[heldTile(scene, input)?.moves[input.cell ?? ""] ?? ""];
}

export const inputMachine: InputStateMachine<CoterieScene, Input, Action> = {
  idle,
  back: { type: "back" },

  step(scene, input, action) {
    if (action.type === "back") return { input: idle };
    if (action.type === "pick") {
      // Keep the cell, so that the player can preview one tile after another on it.
      const picked = { ...input, tile: action.tile };
      return { input: heldTile(scene, picked) ? picked : input };
    }
    // The focus follows a hint to its cell, which must not end the hint.
    if (action.type === "hover" && action.cell === input.cell) return { input };
    const move = heldTile(scene, input)?.moves[action.cell ?? ""];
    const over: Input = { tile: input.tile, cell: move ? action.cell : null };
    if (move && action.type === "tap") over.tapped = true;
    const commits =
      action.type === "place" || (action.type === "tap" && input.cell === action.cell);
    return { input: over, move: commits ? move : undefined };
  },

  key(scene, _, key) {
    const tile = activeHand(scene)[Number(key) - 1];
    return tile ? { type: "pick", tile: tile.id } : undefined;
  },

  show(scene, move) {
    const cell = scene.previews[move]?.cell ?? "";
    const tile = activeHand(scene).find((each) => each?.moves[cell] === move);
    return tile ? { tile: tile.id, cell, hinted: true } : idle;
  },

  forced(scene) {
    const [move, another] = Object.keys(scene.previews);
    if (!move || another) return undefined;
    return { input: inputMachine.show(scene, move), tip: "Your only move." };
  },

  mode: (input) => (input.tile === null ? "piece" : "cell"),

  advice(scene, input) {
    if (input.tile === null) return "Choose a tile.";
    const cascade = preview(scene, input);
    return cascade ? `On ${cascade.cell}: ${cascade.says}` : "Choose an empty cell.";
  },

  brief(scene, input) {
    const taken = preview(scene, input)?.waves.flat();
    if (!taken) return undefined;
    if (taken.length === 0) return "Takes nothing";
    const tiles = `Takes ${taken.length} ${taken.length > 1 ? "tiles" : "tile"}`;
    return taken.some(({ coterie }) => coterie) ? `Coterie! ${tiles}` : tiles;
  },

  tip: (input) => (input.tapped ? "Tap again to place." : undefined),
};
