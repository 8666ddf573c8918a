// Where the hands lie, and how the camera looks at them, for a surface of any shape.

import { MathUtils, Vector3 } from "three";
import type { Side } from "../../../play/board/gameUi";
import { square } from "../../../play/stage/board";
import type { Shot, Size } from "../../../play/stage/render/camera";
import { TABLE_TOP } from "../../../play/stage/stage";
import { THICKNESS } from "./shapes";

export interface Slot {
  /** The position on the tabletop. */
  at: Vector3;
  /** From its centre to the next slot's. */
  spacing: number;
}

export interface Layout {
  slots: Record<Side, Slot[]>;
  view: Omit<Shot, "points">;
}

const HAND = 8;
/** The gap between the board and a hand. */
const MARGIN = 0.14;
/** A tile in a slot this wide is as large as one on the board. */
export const FULL_SPACING = 1.08;
/** The smallest spacing at which a slot is large enough to tap on the smallest phone. */
const LEAST_SPACING = 0.8;
/** The spacing at which a tile's studs are easy to count on a phone. The board shrinks to allow it. */
const CLEAR_SPACING = 0.9;
/** The least height, as a multiple of the width, that has room for four rows. flat.css agrees. */
const TALL = 1.38;
const NARROW = 420;

/** A hand in reading order, `columns` wide, whose middle is at (x, z). `spread` parts the columns. */
function block(columns: number, spacing: number, x: number, z: number, spread = 1): Slot[] {
  return Array.from({ length: HAND }, (_, slot) => {
    const across = (slot % columns) - (columns - 1) / 2;
    const down = Math.floor(slot / columns) - (HAND / columns - 1) / 2;
    return {
      at: new Vector3(x + across * spacing * spread, TABLE_TOP, z + down * spacing),
      spacing,
    };
  });
}

/** The widest spacing at which `rows` rows fit beside the board, without making it smaller. */
function spacingFor(rows: number, length: number, reach: number): number {
  return MathUtils.clamp((length - 2 * (reach + MARGIN)) / rows, LEAST_SPACING, FULL_SPACING);
}

/**
 * `reach` is half the board's width. In a portrait window each hand has two rows. If the window is
 * too short for that, only the hand `inPlay` has, and with none in play both have one.
 */
export function layOut({ width, height }: Size, reach: number, inPlay?: Side): Layout {
  // A small screen looks almost straight down, so that no stud is foreshortened.
  const roomy = Math.min(width, height) >= 440;
  const edge = roomy ? 12 : 3;
  const insets = { left: edge, right: edge, bottom: edge, top: 2 };
  const view = roomy ? { pitch: 56, distance: 14, insets } : { pitch: 80, distance: 34, insets };

  // On a narrow phone, hands at the sides would leave the board too little of the width.
  if (width > (width < NARROW ? 1.2 : 1) * height) {
    const depth = 2 * reach * Math.sin(MathUtils.degToRad(view.pitch));
    const spacing = spacingFor(4, (depth * width) / height, reach);
    const x = reach + MARGIN + spacing;
    const slots = { jade: block(2, spacing, -x, -0.2), garnet: block(2, spacing, x, -0.2) };
    return { view: { ...view, yaw: roomy ? 2.5 : 0 }, slots };
  }

  const length = (2 * reach * height) / width;
  const tall = height >= TALL * width;
  const narrow = (2 * reach) / HAND;
  const wide = tall
    ? Math.max(CLEAR_SPACING, spacingFor(4, length, reach))
    : spacingFor(2, length - narrow, reach);
  function hand(side: Side, south: number): Slot[] {
    const [rows, spacing] = tall || side === inPlay ? [2, wide] : [1, narrow];
    // There is width to spare for two rows, and a gap keeps one tile's studs from the next one's.
    const z = south * (reach + MARGIN + (rows * spacing) / 2);
    return block(HAND / rows, spacing, 0, z, rows === 2 ? 1.16 : 1);
  }
  return {
    view: { ...view, pitch: Math.max(view.pitch, 68) },
    slots: { jade: hand("jade", 1), garnet: hand("garnet", -1) },
  };
}

/** The corners of a slot, level with the top of its tile. */
export function slotOutline({ at, spacing }: Slot): Vector3[] {
  return square(at.clone().setY(at.y + (THICKNESS * spacing) / FULL_SPACING), spacing);
}
