// How a cascade builds, shared by the flat board and the 3D table. Waves are counted from 0.

import { otherSide, type Points, type Side } from "../../../play/board/gameUi";

/** Milliseconds between the flips of one wave, so that each point can be seen to count. */
export const STAGGER = 130;

/** A wave's length, as a share of the first wave's. */
export const waveLength = (wave: number) => Math.max(0.6, 0.85 ** wave);

/** A wave's brightness, as a multiple of the first wave's. */
export const waveBrightness = (wave: number) => Math.min(2.5, 1 + 0.5 * wave);

/** The change in the score when `side` flips one tile. */
export const flipPoints = (side: Side): Points => ({ [side]: 1, [otherSide(side)]: -1 });
