// Draws the pieces and the preview of the partly entered move.

import { MathUtils, Vector3 } from "three";
import { cellNames } from "../../../play/board/cells";
import type { FrameOf } from "../../../play/board/gameUi";
import { arc, easeOut } from "../../../play/stage/animation/timeline";
import type { Board } from "../../../play/stage/board";
import { type Stage, TABLE_TOP } from "../../../play/stage/stage";
import { type Input, preview, SIZE } from "../model/input";
import type { Cascade, CoterieScene } from "../model/scene.gen";
import { AMBER, IVORY, Marks } from "./marks";
import { facing, OUTWARDS, type Piece } from "./piece";
import { THICKNESS } from "./shapes";
import { type Aura, Tiles } from "./tiles";

/** The width of a line drawn round a tile on the board. */
const OUTLINE = 1.07;

export class Painter {
  private readonly tiles: Tiles;
  private readonly marks: Marks;

  constructor(
    stage: Stage,
    private readonly board: Board,
  ) {
    this.tiles = new Tiles(stage);
    this.marks = new Marks(stage);
  }

  paint({ scene, ending }: FrameOf<CoterieScene>, input: Input, pieces: Map<number, Piece>): void {
    this.tiles.empty();
    this.marks.empty();
    const auras = new Map<number | null | undefined, Aura>();
    for (const { id, ring, lit } of pieces.values()) {
      auras.set(id, { gold: 0.14 * ring, white: 0, studs: lit.map((light) => 0.6 * light) });
    }
    this.markPreview(scene, input, auras);
    for (const piece of pieces.values()) {
      const aura = auras.get(piece.id) as Aura;
      this.tiles.put(piece, aura);
      this.markNotches(piece, aura);
      this.markPiece(piece, piece.id === input.tile && !input.cell);
    }
    if (input.tile !== null) {
      for (const cell of cellNames(SIZE).filter((each) => !scene.board[each])) {
        this.marks.outline(
          this.board.centre(cell),
          OUTLINE,
          AMBER,
          cell === input.cell ? 0.8 : 0.1,
        );
      }
    } else if (scene.last && !ending) {
      this.markLastMove(scene.last, (cell) => pieces.get(scene.board[cell]?.id ?? -1));
    }
  }

  /** Frames the tile that was placed in ivory, and each that it took in gold, once that has turned. */
  private markLastMove(
    { cell, side, waves }: Cascade,
    pieceOn: (cell: string) => Piece | undefined,
  ) {
    this.marks.outline(this.board.centre(cell), OUTLINE + 0.03, IVORY, 0.5);
    for (const taken of waves.flat().filter((each) => pieceOn(each.cell)?.side === side)) {
      this.marks.outline(this.board.centre(taken.cell), OUTLINE + 0.03, AMBER, 0.55);
    }
  }

  /** Highlights the tiles that the held tile would take, and the notches that would take them. */
  private markPreview(scene: CoterieScene, input: Input, auras: Map<unknown, Aura>): void {
    const auraOn = (cell: string) => auras.get(scene.board[cell]?.id ?? input.tile) as Aura;
    for (const { cell, coterie, by } of preview(scene, input)?.waves.flat() ?? []) {
      const centre = this.board.centre(cell);
      for (const from of by) {
        const notch = facing(this.board.centre(from), centre);
        auraOn(from).studs[notch] = 0.4;
        if (coterie) auraOn(cell).studs[(notch + 2) % 4] = 0.4;
      }
      auraOn(cell)[coterie ? "gold" : "white"] = 0.55;
      centre.y = THICKNESS;
      if (coterie) this.marks.ring(centre, 1);
      else this.marks.outline(centre, OUTLINE, IVORY, 0.9);
    }
  }

  private markNotches({ at, nudge, flip, notches }: Piece, { studs }: Aura): void {
    if (flip) return;
    for (const [notch, outward] of OUTWARDS.entries()) {
      if (!notches[notch]) continue;
      const centre = at.clone().add(nudge).addScaledVector(outward, 0.36);
      centre.y += THICKNESS + 0.01;
      this.marks.pool(centre, 0.75, 0.8 * (studs[notch] ?? 0));
    }
  }

  private markPiece(piece: Piece, held: boolean): void {
    const { at, dust, ring, flip, scale } = piece;
    const overBoard = Math.max(Math.abs(at.x), Math.abs(at.z)) < this.board.reach;
    const ground = new Vector3(at.x, overBoard ? 0 : TABLE_TOP, at.z);
    this.marks.shade(piece, ground.y);
    if (dust > 0) {
      const width = MathUtils.lerp(1, 1.5, easeOut(dust));
      this.marks.outline(ground, width, IVORY, 0.3 * (1 - dust) ** 2);
    }
    const top = at.clone().setY(at.y + THICKNESS * scale);
    if (held && !overBoard) this.marks.pool(at, 2 * scale, 1.1);
    this.marks.pool(ground, 2.6, 0.08 * ring);
    this.marks.ring(top, ring, ring * arc(flip?.progress ?? 0));
    this.marks.sparks(top, piece.sparks, piece.brightness);
    this.marks.flare(ground, piece.sparks, piece.brightness - 1);
  }
}
