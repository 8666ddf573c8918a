// A crystal on its plinth, or what is left of one.

import { type BufferGeometry, Color, Group, MathUtils, Shape, Vector3 } from "three";
import type { Side } from "../../../../play/board/gameUi";
import { arc, easeOut } from "../../../../play/stage/animation/timeline";
import { Batch } from "../../../../play/stage/render/batch";
import { Decals, Shadows } from "../../../../play/stage/render/decals";
import { GOLD_LEAF } from "../../../../play/stage/render/materials";
import type { Stage } from "../../../../play/stage/stage";
import { above, heading, pose, pseudoRandom } from "../layout/pose";
import type { Crystals } from "./crystals";
import { plate, points, stepped } from "./geometry";
import { condition, glowOf } from "./glass";

export interface Piece {
  side: Side;
  unit: string;
  /** The middle of its cell's top. */
  ground: Vector3;
  /** Radians clockwise from north. Null if it has no facing. */
  turn: number | null;
  /** The fraction of its health that it has lost. */
  hurt: number;
  /** Shattering progress: 0 while intact, and 1 once its splinters have come to rest. */
  burst: number;
  lift?: number;
  flash?: number;
  /** How far the crystal has slid from the middle of its plinth. */
  slide?: Vector3;
}

const PLINTH = 0.13;
const MOST = 32;
/** How many splinters fly, and how many of them stay on the slate. */
const [SPLINTERS, LYING] = [34, 8];
const PLINTHS = {
  jade: { sides: 8, radius: 0.43, turn: Math.PI / 8, stone: new Color("#8c9a94") },
  garnet: { sides: 4, radius: 0.5, turn: 0, stone: new Color("#3a2a30") },
};
const DEAD_STONE = new Color("#3f4652");

export class Pieces extends Group {
  private readonly plinths: Record<Side, { stone: Batch; band: Batch }>;
  private readonly prows: Batch;
  private readonly shadows = new Shadows(MOST);
  private readonly pools = new Decals(
    "gl_FragColor = vec4(tint * pow(max(0., 1. - length(at)), 1.5), 1);",
    2 * MOST,
  );

  constructor(
    stage: Stage,
    private readonly crystals: Crystals,
  ) {
    super();
    // The top is darker than the steps, so that jade stands out against its pale plinth.
    const hooks = { fragment: `if (vLocal.y > ${PLINTH - 0.001}) diffuseColor.rgb *= .3;` };
    const stone = stage.material({ map: stage.grains.cloud, roughness: 0.5, hooks });
    const gold = stage.material(GOLD_LEAF);
    const batch = (geometry: BufferGeometry, material: typeof gold) => {
      const made = new Batch(geometry, material, MOST);
      made.castShadow = made.receiveShadow = material === stone;
      this.add(made);
      return made;
    };
    const plinth = (side: Side) => {
      const { sides, radius, turn } = PLINTHS[side];
      const solid = (...profile: [number, number][]) =>
        stepped(
          sides,
          profile.map(([out, up]) => [out * radius, up]),
        ).rotateY(turn);
      return {
        // biome-ignore format: two bevelled steps
        stone: batch(solid([1, 0], [1, 0.05], [0.95, 0.07], [0.82, 0.07], [0.82, 0.11], [0.76, PLINTH], [0, PLINTH]), stone),
        band: batch(solid([0.925, 0.07], [0.9, 0.082], [0.87, 0.07]), gold),
      };
    };
    this.plinths = { jade: plinth("jade"), garnet: plinth("garnet") };
    const prow = new Shape(
      points([
        [0, 0.49],
        [-0.1, 0.3],
        [0.1, 0.3],
      ]),
    );
    this.prows = batch(plate(prow, 0.1, 0.015), gold);
    this.add(this.shadows, this.pools);
  }

  put(piece: Piece): void {
    const { side, unit, ground, turn, hurt, burst, lift = 0, flash = 0 } = piece;
    const base = above(ground, lift);
    const top = above(base, PLINTH);
    const { stone, band } = this.plinths[side];
    const ruin = Math.min(1, burst * 3);
    this.shadows.cast(ground, side === "jade" ? 1.08 : 1, 0.7 / (1 + 2 * lift), 0.9);
    stone.put(pose(base), PLINTHS[side].stone.clone().lerp(DEAD_STONE, ruin));

    const upright = this.crystals.upright(top.clone().add(piece.slide ?? new Vector3()));
    upright.multiply(pose(new Vector3(), 0.94, turn ?? 0));
    if (burst > 0) {
      this.crystals.put("rubble", upright, condition(side, 0, 1 - ruin));
      this.scatter(piece);
      return;
    }
    band.put(pose(base));
    if (turn !== null) this.prows.put(pose(base, 1, turn));
    this.pools.lay(top, 0.74, glowOf(side).multiplyScalar(0.16 + flash));
    this.pools.lay(ground, 1.6, glowOf(side).multiplyScalar(0.3 + flash));
    this.crystals.put(unit, upright, condition(side, hurt, flash));
  }

  /**
   * Splinters that remain as rubble land within their cell. The rest fly further and shrink away.
   */
  private scatter({ side, ground, burst }: Piece): void {
    for (let index = 0; index < (burst < 1 ? SPLINTERS : LYING); index++) {
      const chance = (which: number) => pseudoRandom(ground.x * 5 + ground.z + which * 0.13, index);
      const stays = index < LYING;
      const flown = Math.min(1, burst * (1 + 0.5 * chance(0)));
      const angle = ((index + chance(1)) / LYING) * 2 * Math.PI;
      const cellEdge = 0.47 / Math.max(Math.abs(Math.sin(angle)), Math.abs(Math.cos(angle)));
      const reach = stays ? MathUtils.lerp(0.44, cellEdge, chance(2)) : 0.6 + 1.1 * chance(2);
      const at = heading(angle, 0.08 + (reach - 0.08) * easeOut(flown)).add(ground);
      at.y += 0.03 + (1 - flown) * (0.15 + 0.5 * chance(3)) + arc(flown) * 0.7 * chance(4);
      const rest = stays ? 0.09 + 0.08 * chance(5) : 0;
      const size = MathUtils.lerp(0.14 + 0.22 * chance(5), rest, flown ** 3);
      const matrix = pose(at, size, angle + 4 * chance(6) * flown, (1 - flown) * 9 * chance(7));
      this.crystals.put("splinter", matrix, condition(side, 0, 0.7 * (1 - flown) ** 4));
    }
  }
}
