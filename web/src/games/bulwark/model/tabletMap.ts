// Lays out any legal strike map on a tablet, for the flat board and the 3D table alike.

import type { Tablet } from "./scene.gen";

/** What fits on a tablet as things to count. Anything more is written as a numeral. */
const [COLUMNS, ROWS, MOST_STUDS] = [3, 4, 4];
export const MOST_GEMS = 9;

export interface TabletMap {
  columns: number;
  rows: number;
  /** The size of a cell, as a fraction of its size on a map of three by four. */
  scale: number;
  /** Whether the damage is shown as studs, rather than as numerals. */
  studded: boolean;
  /** In reading order, with forward at the top. The unit stands at (0, 0). */
  cells: { right: number; forward: number; stands: boolean; damage: number }[];
}

/** The smallest map, of at least three by four, that holds the unit and all its strikes. */
export function tabletMap({ strikes }: Pick<Tablet, "strikes">): TabletMap {
  const [rights, forwards] = [strikes.map((s) => s.right), strikes.map((s) => s.forward)];
  const [left, back] = [Math.min(-1, ...rights), Math.min(0, ...forwards)];
  const columns = Math.max(1, ...rights) - left + 1;
  const rows = Math.max(ROWS, Math.max(0, ...forwards) - back + 1);
  const scale = Math.min(COLUMNS / columns, ROWS / rows);
  const cells = Array.from({ length: columns * rows }, (_, index) => {
    const right = left + (index % columns);
    const forward = back + rows - 1 - Math.floor(index / columns);
    const strike = strikes.find((each) => each.right === right && each.forward === forward);
    return { right, forward, stands: right === 0 && forward === 0, damage: strike?.damage ?? 0 };
  });
  const studded = scale === 1 && strikes.every(({ damage }) => damage <= MOST_STUDS);
  return { columns, rows, scale, studded, cells };
}
