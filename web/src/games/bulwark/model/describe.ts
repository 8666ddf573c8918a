// Helpers for reading a scene, shared by the flat board and the 3D table.

import type { FrameOf, Points, Side } from "../../../play/board/gameUi";
import type { BulwarkScene, Mark, Volley } from "./scene.gen";

export const SHOT_SOUNDS = { melee: "thrust", straight: "shot", lob: "lob" } as const;

export function impactSound(hits: Mark[]): "shatter" | "crack" {
  return hits.some((mark) => mark.breaks) ? "shatter" : "crack";
}

/** The marks of a volley that did damage. */
export function blows(volley: Volley | null): Mark[] {
  return volley?.marks.filter((mark) => mark.hits !== "nothing") ?? [];
}

/** The points that the last move won, for either side. */
export function lastPoints({ last, board }: BulwarkScene): Points {
  const points = { jade: 0, garnet: 0 };
  for (const { cell, breaks } of blows(last)) {
    const side = board[cell]?.point;
    if (breaks && side) points[side]++;
  }
  return points;
}

export function hasFacing(scene: BulwarkScene, unit: string): boolean {
  return scene.tablets[unit]?.strikes.length !== 0;
}

/** What is on a cell, for a screen reader. */
export function cellLabel(scene: BulwarkScene, cell: string): string {
  const label = scene.board[cell]?.label ?? "empty";
  return scene.high_ground.includes(cell) ? `${label}, high ground` : label;
}

/** The side whose hand lies nearest. For someone who is only watching, that is always Jade. */
export function nearSide({ scene, phase, to_move }: FrameOf<BulwarkScene>): Side {
  return scene.holder ?? (phase === "curtain" ? to_move : "jade");
}
