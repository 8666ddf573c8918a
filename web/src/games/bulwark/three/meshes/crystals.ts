import { type Color, Group, Matrix4, type Vector3 } from "three";
import { Batch } from "../../../../play/stage/render/batch";
import { LEAN, SHAPES, STUMPS } from "../../units/shapes";
import type { Shard } from "../../units/shards";
import { crystalGeometry } from "./geometry";
import { glass } from "./glass";

/** Projectile shapes. Each is about a cell long, and points forward. */
const LOOSE: Record<string, Shard[]> = {
  splinter: [{ cut: "spindle", from: [0, 0, -50], to: [0, 0, 50], width: 36, depth: 22 }],
  stone: [{ cut: "stone", from: [0, 0, -45], to: [0, 0, 45], width: 100, depth: 100 }],
};
const MOST = 32;
const MOST_SPLINTERS = 500;

/** Everything that is made of crystal, in one draw call for each shape. */
export class Crystals extends Group {
  private readonly batches = new Map<string, Batch>();

  constructor(private readonly eye: Vector3) {
    super();
    const [bright, dull] = [glass(false), glass(true)];
    for (const [name, shards] of Object.entries({ ...SHAPES, ...LOOSE })) {
      const capacity = name === "splinter" ? MOST_SPLINTERS : MOST;
      const batch = new Batch(crystalGeometry(shards), name in STUMPS ? dull : bright, capacity);
      // A stump is too low for its shadow to be worth a second draw call.
      batch.castShadow = !(name in STUMPS);
      this.batches.set(name, batch);
      this.add(batch);
    }
  }

  /**
   * Puts the origin at `foot` and tilts the vertical axis, so that height looks the same from any
   * camera. A tower then keeps its outline from above, and hides no more on the far rank than on
   * the near one.
   */
  upright(foot: Vector3): Matrix4 {
    const seen = (this.eye.z - foot.z) / (this.eye.y - foot.y);
    return new Matrix4().makeShear(0, 0, 0, seen - LEAN, 0, 0).setPosition(foot);
  }

  put(shape: string, matrix: Matrix4, condition: Color): void {
    this.batches.get(shape)?.put(matrix, condition);
  }
}
