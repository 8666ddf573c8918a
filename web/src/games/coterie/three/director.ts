// Keeps the sixteen pieces in sync with the frame, the partly entered move and the pointer.

import type { Vector3 } from "three";
import type { FrameOf, Points, Side } from "../../../play/board/gameUi";
import type { Transition } from "../../../play/board/transition";
import type { Timeline } from "../../../play/stage/animation/timeline";
import { Board } from "../../../play/stage/board";
import type { Shot, Size } from "../../../play/stage/render/camera";
import { type Stage, TABLE_TOP } from "../../../play/stage/stage";
import type { Director } from "../../../play/stage/useTable";
import { type Input, inputMachine, SIZE } from "../model/input";
import type { CoterieScene, SceneTile } from "../model/scene.gen";
import { carry, celebrate, deal, HOVER, move } from "./choreography";
import { FULL_SPACING, layOut, type Slot, slotOutline } from "./layout";
import { Painter } from "./painter";
import { Piece, type Pose } from "./piece";
import { THICKNESS } from "./shapes";

type Frame = FrameOf<CoterieScene>;

/** Milliseconds in which a piece covers most of the way to its place. */
const LAG = 55;
/** How strongly a dragged tile is drawn to the cell that it is over. */
const MAGNET = 0.4;

export class CoterieDirector implements Director<CoterieScene, Input> {
  readonly board: Board;
  private readonly pieces = new Map<number, Piece>();
  private slots: Record<Side, Slot[]> = { jade: [], garnet: [] };
  /** For each tile: its cell, or else its side and its slot in that hand. */
  private homes = new Map<number, string | { side: Side; slot: number }>();
  /** For each tile that has swapped with an identical one: the slot that it now has. */
  private readonly swaps = new Map<number, number>();
  private frame?: Frame;
  private input = inputMachine.idle;
  private justMoved = false;
  private pointer?: Vector3;
  private pointedAt?: number;
  private grabbed?: number;

  constructor(
    private readonly stage: Stage,
    private readonly watching: boolean,
  ) {
    this.board = new Board(stage, { size: SIZE, spacing: 1.14 });
    stage.scene.add(this.board);
    const painter = new Painter(stage, this.board);
    stage.beforeDraw.push(() => this.frame && painter.paint(this.frame, this.input, this.pieces));
  }

  shot(room: Size, frame: Frame): Shot {
    const inPlay = frame.phase === "yours" ? frame.to_move : "jade";
    const { slots, view } = layOut(room, this.board.reach, this.watching ? undefined : inPlay);
    if (JSON.stringify(slots) !== JSON.stringify(this.slots)) this.stage.motion.move(this.ease);
    this.slots = slots;
    const hands = frame.ply < SIZE * SIZE ? [...slots.jade, ...slots.garnet] : [];
    return { ...view, points: [...this.board.bounds(THICKNESS), ...hands.flatMap(slotOutline)] };
  }

  show(frame: Frame, how: Transition, timeline: Timeline, onScore: (points: Points) => void): void {
    const { board, last } = frame.scene;
    const sameGame = this.frame?.deal === frame.deal;
    const placed = how === "move" && last && board[last.cell];
    if (!sameGame) this.swaps.clear();
    if (placed) this.standInForTwin(placed);
    this.justMoved = Boolean(placed);
    [this.input, this.pointer] = [inputMachine.idle, undefined];
    this.take(frame);

    const pieces = [...this.pieces.values()];
    if (placed) {
      const pieceOn = (cell: string) => this.piece((board[cell] as SceneTile).id);
      move(timeline, last, { pieceOn, centre: (cell) => this.board.centre(cell), onScore });
    } else if (how === "deal") {
      deal(timeline, pieces, (piece) => this.placeOf(piece));
    } else {
      for (const piece of pieces) {
        const place = () => this.placeOf(piece);
        if (!sameGame) piece.blend(piece, place());
        else if (piece.at.distanceTo(place().at) > 2 * HOVER) carry(timeline, piece, place);
      }
    }
  }

  aim(_: Frame, input: Input): void {
    this.input = input;
    if (input.tile === null) this.pointer = undefined;
    this.stage.motion.move(this.ease);
  }

  /** Plays the end-of-game animation, after the last move has been shown. */
  celebrate(): void {
    const winner = this.frame?.ending?.winner;
    if (!winner || !this.justMoved) return;
    this.justMoved = false;
    this.stage.motion.play(
      celebrate([...this.pieces.values()].filter(({ side }) => side === winner)),
    );
  }

  /** The held tile follows this pointer, or with none goes back to its cell or its slot. */
  follow(pointer?: PointerEvent): void {
    if (this.input.tile === null || (!pointer && !this.pointer)) return;
    this.pointer = pointer && this.stage.under(pointer, HOVER + THICKNESS).setY(HOVER);
    this.stage.motion.move(this.ease);
  }

  /** The mouse is over this tile in the hand. */
  pointAt(tile?: number): void {
    if (tile === this.pointedAt) return;
    this.pointedAt = tile;
    this.stage.motion.move(this.ease);
  }

  /** Notes that this tile was chosen by pointing at it, and not by its number key. */
  grab(tile: number): void {
    this.grabbed = tile;
  }

  /** Where a tile lies, given its index in the scene's hand. */
  slotOf({ id, side }: Pick<SceneTile, "id" | "side">, index: number): Slot {
    return this.slots[side][this.swaps.get(id) ?? index] as Slot;
  }

  private piece(id: number): Piece {
    const piece = this.pieces.get(id) ?? new Piece(id);
    this.pieces.set(id, piece);
    return piece;
  }

  private take(frame: Frame): void {
    const { board, hands } = frame.scene;
    this.frame = frame;
    this.homes = new Map();
    for (const [cell, tile] of Object.entries(board)) {
      this.piece(tile.id).dress(tile);
      this.homes.set(tile.id, cell);
    }
    for (const [slot, tile] of [...hands.jade.entries(), ...hands.garnet.entries()]) {
      if (!tile) continue;
      this.piece(tile.id).dress(tile);
      this.homes.set(tile.id, { side: tile.side, slot });
    }
    for (const id of this.pieces.keys()) if (!this.homes.has(id)) this.pieces.delete(id);
  }

  /** Of two identical tiles, the first is played whichever was held, so swap them invisibly. */
  private standInForTwin({ id, notches, side }: SceneTile): void {
    const [played, held] = [this.piece(id), this.pieces.get(this.input.tile ?? id)];
    if (held?.side !== side || `${held.notches}` !== `${notches}`) return;
    const [heldPose, playedPose] = [held.pose(), played.pose()];
    played.blend(played, heldPose);
    held.blend(held, playedPose);
    // Number keys refer to the scene's slots, so for a keyboard user the identical tile slides back
    // to its own.
    if (this.grabbed !== held.id) return;
    const [first, second] = [played, held].map(({ id }) => {
      const home = this.homes.get(id);
      return this.swaps.get(id) ?? (typeof home === "object" ? home.slot : 0);
    });
    this.swaps.set(held.id, first as number).set(played.id, second as number);
  }

  private placeOf({ id }: Piece): Pose {
    const home = this.homes.get(id) ?? "";
    if (typeof home === "string") return { at: this.board.centre(home), scale: 1, spin: 0 };
    const { tile, cell } = this.input;
    if (id === tile && (cell || this.pointer)) {
      const over = cell ? this.board.centre(cell).setY(HOVER) : undefined;
      const at = this.pointer?.clone().lerp(over ?? this.pointer, MAGNET) ?? over;
      return { at: at as Vector3, scale: 1, spin: 0 };
    }
    const slot = this.slotOf({ id, side: home.side }, home.slot);
    const scale = slot.spacing / FULL_SPACING;
    if (id === tile)
      return { at: slot.at.clone().setY(TABLE_TOP + 0.3), scale: scale * 1.08, spin: 0 };
    const lift = id === this.pointedAt && this.frame?.phase === "yours" ? 0.07 : 0;
    // Turn each tile slightly, as if placed by hand. Identical tiles swap slots, so the slot sets
    // the angle.
    const spin = 0.04 * Math.sin(slot.at.x * 7 + slot.at.z * 13);
    return { at: slot.at.clone().setY(TABLE_TOP + lift), scale, spin };
  }

  /** Eases every free piece towards its place. */
  private readonly ease = (step: number): boolean => {
    const free = [...this.pieces.values()].filter((piece) => !piece.flying);
    const share = 1 - Math.exp(-step / LAG);
    return free.filter((piece) => piece.approach(this.placeOf(piece), share)).length > 0;
  };
}
