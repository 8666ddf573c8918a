// A crystal on its plinth, or what is left of one.

import { type BufferGeometry, Color, Group, MathUtils, Vector3 } from "three";
import type { Side } from "../../../../play/board/gameUi";
import { arc, easeOut } from "../../../../play/stage/animation/timeline";
import { Batch } from "../../../../play/stage/render/batch";
import { Decals, Shadows } from "../../../../play/stage/render/decals";
import { GOLD_LEAF } from "../../../../play/stage/render/materials";
import type { Stage } from "../../../../play/stage/stage";
import { fitOf } from "../../units/glyphs";
import { LEAN, stumpOf } from "../../units/shapes";
import { above, heading, pose, pseudoRandom } from "../layout/pose";
import type { Crystals } from "./crystals";
import { stepped } from "./geometry";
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
  /** How far it has broken: 0 while intact, and 1 once its splinters have gone. */
  burst: number;
  lift?: number;
  flash?: number;
  /** How far the crystal has slid from the middle of its plinth. */
  slide?: Vector3;
}

const PLINTH = 0.08;
const MOST = 32;
const SPLINTERS = 34;
const PLINTHS = {
  jade: { sides: 8, radius: 0.46, turn: Math.PI / 8, stone: new Color("#93b8a8") },
  garnet: { sides: 4, radius: 0.49, turn: 0, stone: new Color("#4a2630") },
};
/** A stump's plinth is smaller, and this much darker. */
const RUINED = { scale: 0.8, light: 0.2 };

/** A piece is smaller until it lands, which leaves room for the ring of arrows while it is aimed. */
const sizeAt = (lift: number) => Math.max(0.82, 1 - 4 * lift);

export class Pieces extends Group {
  private readonly plinths: Record<Side, Batch>;
  /** The gold line around a garnet plinth, which is otherwise dark. */
  private readonly bands: Batch;
  private readonly shadows = new Shadows(2 * MOST);
  private readonly pools = new Decals(
    "gl_FragColor = vec4(tint * pow(max(0., 1. - length(at)), 1.5), 1);",
    MOST,
  );

  constructor(
    stage: Stage,
    private readonly crystals: Crystals,
  ) {
    super();
    // A dark top sets off the crystal.
    const hooks = { fragment: `if (vLocal.y > ${PLINTH - 0.001}) diffuseColor.rgb *= .035;` };
    const stone = stage.material({ map: stage.grains.cloud, roughness: 0.5, hooks });
    const gold = stage.material(GOLD_LEAF);
    const batch = (geometry: BufferGeometry, material: typeof gold) => {
      const made = new Batch(geometry, material, MOST);
      made.castShadow = made.receiveShadow = material === stone;
      this.add(made);
      return made;
    };
    const solid = (side: Side, ...profile: [number, number][]) => {
      const { sides, radius, turn } = PLINTHS[side];
      return stepped(
        sides,
        profile.map(([out, up]) => [out * radius, up]),
      ).rotateY(turn);
    };
    const plinth = (side: Side) =>
      batch(solid(side, [1, 0], [1, 0.06], [0.94, PLINTH], [0, PLINTH]), stone);
    this.plinths = { jade: plinth("jade"), garnet: plinth("garnet") };
    this.bands = batch(solid("garnet", [0.985, 0.065], [0.955, 0.087], [0.93, PLINTH]), gold);
    this.add(this.shadows, this.pools);
  }

  put(piece: Piece): void {
    if (piece.burst > 0) this.putRubble(piece);
    else this.putLiving(piece);
  }

  private putLiving(piece: Piece): void {
    const { side, unit, ground, hurt, lift = 0, flash = 0 } = piece;
    const base = above(ground, lift);
    const plinth = pose(base, sizeAt(lift));
    this.shadows.cast(ground, side === "jade" ? 1.08 : 1, 0.6 / (1 + 2 * lift), 0.9);
    this.plinths[side].put(plinth, PLINTHS[side].stone);
    if (side === "garnet") this.bands.put(plinth);
    this.pools.lay(
      above(base, PLINTH),
      0.8 * sizeAt(lift),
      glowOf(side).multiplyScalar(0.3 + flash),
    );
    this.crystals.put(unit, this.stance(piece, unit, PLINTH), condition(side, hurt, flash));
  }

  /** A clouded stump of the crystal, on darkened slate. */
  private putRubble(piece: Piece): void {
    const { side, unit, ground, burst } = piece;
    const ruin = Math.min(1, burst * 3);
    const stone = PLINTHS[side].stone.clone().multiplyScalar(MathUtils.lerp(1, RUINED.light, ruin));
    const stump = stumpOf(unit);
    this.shadows.cast(ground, 1, 0.62 * ruin, 0.12);
    this.plinths[side].put(pose(ground, MathUtils.lerp(1, RUINED.scale, ruin)), stone);
    this.crystals.put(stump, this.stance(piece, stump, PLINTH), condition(side, 0, 1 - ruin));
    if (burst < 1) this.scatter(piece);
  }

  /** Stands a shape at this height, so that from any camera it shows within its own cell. */
  private stance({ ground, turn, lift = 0, slide }: Piece, shape: string, height: number) {
    const { shift, scale: fitted } = fitOf(shape);
    const scale = fitted * sizeAt(lift);
    const foot = above(ground, lift).add(slide ?? new Vector3());
    const offset = new Vector3(0, height, LEAN * height + (shift * scale) / 100);
    return this.crystals.upright(foot).multiply(pose(offset, scale, turn ?? 0));
  }

  /** Splinters fly out, and shrink away as they fall. */
  private scatter({ side, ground, burst }: Piece): void {
    for (let index = 0; index < SPLINTERS; index++) {
      const chance = (which: number) => pseudoRandom(ground.x * 5 + ground.z + which * 0.13, index);
      const flown = Math.min(1, burst * (1 + 0.5 * chance(0)));
      const angle = ((index + chance(1)) / 8) * 2 * Math.PI;
      const at = heading(angle, 0.08 + (0.35 + 1.3 * chance(2)) * easeOut(flown)).add(ground);
      at.y += 0.03 + (1 - flown) * (0.15 + 0.5 * chance(3)) + arc(flown) * 0.7 * chance(4);
      const size = MathUtils.lerp(0.14 + 0.22 * chance(5), 0, flown ** 3);
      const matrix = pose(at, size, angle + 4 * chance(6) * flown, (1 - flown) * 9 * chance(7));
      this.crystals.put("splinter", matrix, condition(side, 0, 0.7 * (1 - flown) ** 4));
    }
  }
}
