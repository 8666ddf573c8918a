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
  kind: "portrait" | "short" | "landscape" | "desk";
  board: Rect;
  /** Whether the board fills the surface, with no hands or controls. */
  bare: boolean;
  /** Whether the board's border may overflow its place, to keep the cells large enough to tap. */
  cramped: boolean;
  /** The camera's angle above the table, in degrees. */
  pitch: number;
  /** Whether a dial is used instead of the ring's buttons. It replaces the unchosen tablets. */
  docked: boolean;
  /** Whether the hand and the Reserve share one small row, with no controls. */
  compact: boolean;
  /** The Reserve's first row, or on a short phone its whole column. */
  reserve: Rect;
  /** The area for the dial, Back and Strike. */
  near: Rect;
  hand(slot: number): Spot;
  /** The spot for the chosen tablet, beside the dial, if there is room for it. */
  aside?: Spot;
}

type Plan = Omit<Layout, "bare" | "cramped" | "compact" | "docked" | "aside"> & {
  asideWidth: number;
};

const [TARGET, GAP] = [44, 8];
const DIAL = 3 * TARGET;
/** The widths of the Reserve's column beside the board, on a desk and on a short phone. */
const [RESERVE, COLUMN] = [152, 60];
/** The least widths of the Strike button beside the dial, and of a tablet beside that. */
const [COMMIT, LEAST_ASIDE] = [88, 56];
/** The heights below which the Reserve moves beside the board, and the dial has two rows. */
const [SHORT, LOW] = [420, 340];
/** Below this width the layout is upright, however little height a panel leaves it. */
const NARROW = 340;
/** The height below which a board is cramped, and how far its border then overflows. */
const [CRAMPED, BORDER] = [270, 10];
const LOW_DIAL = { width: 4 * TARGET, height: 2 * TARGET + 4 };
/** The smallest size at which the ring fits eight touch targets. */
const DESK = { width: 900, height: 480 };
/** Below this height, a watcher's hand is drawn small. */
const COMPACT = 520;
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

function portrait({ width, height }: Size, { hasReserve }: Pick<Needs, "hasReserve">): Plan {
  const across = Math.min(width - 2 * GAP, 560);
  const left = (width - across) / 2;
  const [pitch, deep] = width < 600 ? [PITCH.steep, width] : [PITCH.slanted, 0.8 * width];
  const [list, low] = [hasReserve ? TARGET : 0, height < LOW];
  const dock = low ? LOW_DIAL.height : clamp(DIAL, height - deep - list - GAP, 0.45 * across);
  const side = Math.min(deep - 2, height - dock - list - 8);
  const spare = (height - side - dock - list) / 4;
  const reserve = { left, top: side + 2 * spare - 4, width: across, height: list };
  const near = { left, top: height - dock - spare - 2, width: across, height: dock };
  const border = side < CRAMPED ? BORDER : 0;
  return {
    kind: "portrait",
    pitch,
    board: { left: 1, top: spare - 1, width: width - 2, height: side },
    reserve,
    near,
    hand: row({ ...near, top: near.top + border, height: dock - border }),
    asideWidth: across - (low ? LOW_DIAL.width : DIAL) - COMMIT - 2 * GAP,
  };
}

/** On a short phone, the Reserve stands beside the board to leave it the height. */
function short(room: Size): Plan {
  const plan = portrait(room, { hasReserve: false });
  const { board } = plan;
  const side = Math.min(board.height, room.width - COLUMN - GAP);
  const [left, top] = [(room.width - side - COLUMN - 4) / 2, board.top + (board.height - side) / 2];
  return {
    ...plan,
    kind: "short",
    board: { left, top, width: side, height: side },
    reserve: { left: left + side + 4, top, width: COLUMN, height: side },
  };
}

/** For someone who is only watching on a phone, where a full hand would leave the board tiny. */
function small({ width, height }: Size): Plan {
  const [wide, tall] = [3 * TARGET + GAP, TARGET * TABLET_LENGTH];
  const side = Math.min(width - 2, height - tall - 4);
  const spare = (height - side - tall) / 3;
  const near = { left: GAP, top: side + 2 * spare, width: wide, height: tall };
  const [left, top] = [wide + 2 * GAP, near.top + (tall - TARGET) / 2];
  return {
    kind: "portrait",
    pitch: PITCH.steep,
    board: { left: 1, top: spare, width: width - 2, height: side },
    reserve: { left, top, width: width - left - GAP, height: TARGET },
    near,
    hand: row(near, GAP / 2),
    asideWidth: 0,
  };
}

function landscape({ width, height }: Size, { watched }: Needs): Plan {
  // A watcher has no dial to make room for.
  const across = clamp(watched ? 140 : 200, Math.min(0.4 * width, width - height - 3 * GAP), 340);
  const wide = Math.min(width - across - 2 * GAP, height * 1.06);
  const margin = (width - wide - across - GAP) / 2;
  const left = margin + wide + GAP;
  const tall = Math.max(DIAL, Math.min(height - TARGET - 2 * GAP, across / 2));
  const spare = height - TARGET - tall;
  const reserve = { left, top: spare * 0.3, width: across, height: TARGET };
  const near = { left, top: TARGET + spare * 0.65, width: across, height: tall };
  return {
    kind: "landscape",
    pitch: PITCH.steep,
    board: { left: margin, top: 2, width: wide, height: height - 4 },
    reserve,
    near,
    hand: row(near),
    asideWidth: across - DIAL - COMMIT - 2 * GAP,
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
    reserve: { ...column, top, height: TARGET },
    near: { ...column, top: bottom - DIAL, height: DIAL },
    hand: (slot) => ({
      x: margin + wide * (1.027 + 0.03 * slot),
      y: height / 2 + wide * 0.218 * (slot - 1),
      width: each * (0.95 + 0.04 * slot),
    }),
    asideWidth: 0,
  };
}

interface Needs {
  /** Whether the game is over, and its last move has been shown. */
  ended: boolean;
  watched: boolean;
  hasReserve: boolean;
}

export function layOut(room: Size, needs: Needs): Layout {
  const { ended, watched, hasReserve } = needs;
  const { width, height } = room;
  const wide = width >= DESK.width && height >= DESK.height ? desk : landscape;
  const upright = width / height < 5 / 4 || width < NARROW;
  const compact = watched && upright && height < COMPACT;
  const tall = compact ? small : hasReserve && height < SHORT ? short : portrait;
  const { asideWidth, ...plan } = (upright ? tall : wide)(room, needs);
  const aside = Math.min(asideWidth, plan.hand(0).width);
  return {
    ...plan,
    bare: ended,
    cramped: !ended && plan.board.height < CRAMPED,
    compact,
    board: ended ? { left: 2, top: 2, width: width - 4, height: height - 12 } : plan.board,
    docked: plan.kind !== "desk",
    aside:
      aside < LEAST_ASIDE
        ? undefined
        : { ...plan.hand(0), x: plan.near.left + aside / 2, width: aside },
  };
}
