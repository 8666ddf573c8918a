// Lays out the surface in pixels. The 3D tablets are then placed to match.

import type { Rect, Size } from "../../../../play/stage/render/camera";

export const TABLET_LENGTH = 1.5;

/** A tablet's middle and width. */
export interface Spot {
  x: number;
  y: number;
  width: number;
}

export interface Layout {
  kind: "portrait" | "landscape" | "desk";
  board: Rect;
  /** Whether the board fills the surface, with no hands or controls. */
  bare: boolean;
  /** The camera's angle above the table, in degrees. */
  pitch: number;
  /** Whether a dial is used instead of the ring's buttons. It replaces the unchosen tablets. */
  docked: boolean;
  /** The area for the Reserve button. */
  far: Rect;
  /** The area for the dial, Back and Strike. */
  near: Rect;
  hand(slot: number): Spot;
  faceDown(slot: number): Spot;
  /** The spot for the chosen tablet, beside the dial. */
  aside: Spot;
}

type Plan = Omit<Layout, "bare" | "docked" | "aside"> & { asideWidth: number };

const [TARGET, GAP] = [44, 8];
const DIAL = 3 * TARGET;
/** The widths of two buttons. */
const [BACK, RESERVE] = [48, 152];
/** The smallest size at which the ring fits eight touch targets. */
const DESK = { width: 900, height: 480 };
/** A small board is seen from almost straight above, which makes the most of its cells. */
export const PITCH = { slanted: 52, steep: 76 };

const clamp = (least: number, value: number, most: number) =>
  Math.max(least, Math.min(value, most));

/** Three tablets side by side, as large as will fit. */
function row({ left, top, width, height }: Rect, gap = GAP): (slot: number) => Spot {
  const each = Math.min((width - 2 * gap) / 3, height / TABLET_LENGTH);
  const [x, y] = [left + width / 2, top + height / 2];
  return (slot) => ({ x: x + (slot - 1) * (each + gap), y, width: each });
}

function portrait({ width, height }: Size): Plan {
  const across = Math.min(width - 2 * GAP, 560);
  const left = (width - across) / 2;
  const [pitch, deep] = width < 600 ? [PITCH.steep, width] : [PITCH.slanted, 0.8 * width];
  const dock = clamp(DIAL, height - deep - TARGET - GAP, (across - BACK) / 2);
  const side = Math.min(deep - 2, height - dock - TARGET - 6);
  const spare = (height - side - dock - TARGET) / 4;
  const far = { left, top: spare - 1, width: across, height: TARGET };
  const near = { left, top: height - dock - spare - 2, width: across, height: dock };
  return {
    kind: "portrait",
    pitch,
    board: { left: 1, top: TARGET + 2 * spare - 1, width: width - 2, height: side },
    far,
    near,
    hand: row({ ...near, width: across - BACK - GAP }),
    faceDown: row({ ...far, width: 2 * TARGET }, 4),
    asideWidth: across - DIAL - 2 * TARGET - 2 * GAP,
  };
}

function landscape({ width, height }: Size): Plan {
  const across = clamp(236, 0.4 * width, 340);
  const wide = Math.min(width - across - 3 * GAP, height * 1.06);
  const margin = (width - wide - across - GAP) / 2;
  const left = margin + wide + GAP;
  const commit = TARGET + GAP;
  const tall = Math.min(height - TARGET - commit - GAP, Math.max(DIAL, across / 2));
  const spare = height - TARGET - tall - commit;
  const far = { left, top: spare * 0.25, width: across, height: TARGET };
  const near = { left, top: TARGET + spare * 0.7, width: across, height: tall + commit };
  return {
    kind: "landscape",
    pitch: PITCH.steep,
    board: { left: margin, top: 2, width: wide, height: height - 4 },
    far,
    near,
    hand: row({ ...near, height: tall }),
    faceDown: row({ ...far, width: Math.min(across - RESERVE, 2 * TARGET) }, 4),
    asideWidth: across - DIAL - GAP,
  };
}

/** The hand runs down the board's slanting edge, and the buttons stand beyond it. */
function desk({ width, height }: Size): Plan {
  const wide = Math.min((width - RESERVE - 3 * GAP) / 1.21, (height - 2 * GAP) * 1.34);
  const each = 0.165 * wide;
  const margin = (width - 1.21 * wide - RESERVE) / 2;
  const column = { left: width - margin - RESERVE, width: RESERVE };
  const [top, bottom] = [height / 2 - 0.33 * wide, height / 2 + 0.33 * wide];
  return {
    kind: "desk",
    pitch: PITCH.slanted,
    board: { left: margin, top: 0, width: wide, height: height - 2 * GAP },
    far: { ...column, top: top + 72, height: TARGET },
    near: { ...column, top: bottom - DIAL, height: DIAL },
    hand: (slot) => ({
      x: margin + wide * (1.027 + 0.03 * slot),
      y: height / 2 + wide * 0.218 * (slot - 1),
      width: each * (0.95 + 0.04 * slot),
    }),
    faceDown: row({ ...column, top, height: 72 }),
    asideWidth: 0,
  };
}

export function layOut(room: Size, ended: boolean, watched: boolean): Layout {
  const { width, height } = room;
  const wide = width >= DESK.width && height >= DESK.height ? desk : landscape;
  const { asideWidth, ...plan } = (width / height < 5 / 4 ? portrait : wide)(room);
  // Above a review on a phone, the tablets would leave the board too small to read.
  const bare = ended || (watched && plan.board.height < 5 * TARGET);
  const aside = Math.min(asideWidth, plan.hand(0).width);
  return {
    ...plan,
    bare,
    board: bare ? { left: 2, top: 2, width: width - 4, height: height - 12 } : plan.board,
    docked: plan.kind !== "desk",
    aside: { ...plan.hand(0), x: plan.near.left + aside / 2, width: aside },
  };
}
