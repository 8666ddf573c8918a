import { Group, Vector3 } from "three";
import { Board, square } from "../../../../play/stage/board";
import { Batch } from "../../../../play/stage/render/batch";
import { Shadows } from "../../../../play/stage/render/decals";
import type { Stage } from "../../../../play/stage/stage";
import { SIZE } from "../../model/input";
import { above, pose } from "../layout/pose";
import { stepped } from "./geometry";

const HIGH = 0.13;

/** The board, with a terrace of pale stone on each cell of high ground. */
export class Ground extends Group {
  readonly board: Board;
  private readonly terraces: Batch;
  private readonly shadows = new Shadows(SIZE * SIZE);
  private high: string[] = [];

  constructor(stage: Stage) {
    super();
    this.board = new Board(stage, { size: SIZE, spacing: 1, brightness: 2.6 });
    // Its sides slope, so that light and shade show its height from straight above too.
    // biome-ignore format: a profile
    const terrace = stepped(4, [[0.7, 0], [0.69, 0.05], [0.66, 0.06], [0.645, HIGH - 0.03], [0.6, HIGH], [0, HIGH]]);
    const sandstone = stage.material({ map: stage.grains.cloud, color: 0xa39880, roughness: 0.8 });
    this.terraces = new Batch(terrace.rotateY(Math.PI / 4), sandstone, SIZE * SIZE);
    this.terraces.castShadow = this.terraces.receiveShadow = true;
    this.add(this.board, this.terraces, this.shadows);
  }

  raise(cells: string[]): void {
    this.high = cells;
    this.terraces.empty();
    this.shadows.empty();
    for (const cell of cells) {
      const foot = this.board.centre(cell);
      this.terraces.put(pose(foot));
      this.shadows.cast(foot.add(new Vector3(0.08, 0, 0.08)), 1.3, 0.8, 0.4);
    }
  }

  /** The middle of a cell's top. */
  at(cell: string): Vector3 {
    return above(this.board.centre(cell), this.high.includes(cell) ? HIGH : 0);
  }

  /** A cell's top, and the near side of its terrace if it has one. */
  outline(cell: string): Vector3[] {
    return [...square(this.at(cell), 1).slice(0, 2), ...this.board.outline(cell).slice(2)];
  }
}
