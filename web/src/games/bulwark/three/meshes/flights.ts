// Draws a strike in flight (a thrust, a straight shot or a lob), and the dotted line that previews
// it.

import { Color, Group, MeshBasicMaterial, SphereGeometry, Vector3 } from "three";
import type { Side } from "../../../../play/board/gameUi";
import { arc } from "../../../../play/stage/animation/timeline";
import { Batch } from "../../../../play/stage/render/batch";
import { Decals, Shadows } from "../../../../play/stage/render/decals";
import type { Tablet } from "../../model/scene.gen";
import { above, pose } from "../layout/pose";
import type { Crystals } from "./crystals";
import { condition } from "./glass";

export interface Path {
  shot: Tablet["shot"];
  /** The middles of two cells' tops. */
  from: Vector3;
  to: Vector3;
  /** Whether `to` is a tower or rubble that blocks the shot. */
  blocked: boolean;
}

const CHEST = 0.26;
/** The height of a lob above a straight shot, enough to clear a tower. */
const LOB = 1.35;
/** From a wall's middle to its face. */
const WALL = 0.42;
const [SPARK, STOPPED] = [new Color("#ffd98a"), new Color("#bcd6ff")];
const HEAT = 0.3;

const bearing = ({ from, to }: Path) => Math.atan2(to.x - from.x, from.z - to.z);

export class Flights extends Group {
  private readonly dots = new Batch(
    new SphereGeometry(1, 8, 5),
    new MeshBasicMaterial({ toneMapped: false }),
    256,
  );
  private readonly shadows = new Shadows(8);
  private readonly flares = new Decals(
    "gl_FragColor = vec4(tint * pow(max(0., 1. - length(at)), 3.), 1);",
    136,
  );

  constructor(private readonly crystals: Crystals) {
    super();
    this.add(this.dots, this.shadows, this.flares);
  }

  drawPreview(path: Path): void {
    if (path.shot === "melee") return;
    const count = Math.round(path.from.distanceTo(path.to) * 5);
    for (let dot = 2; dot <= count; dot++) {
      const { at, height } = this.along(path, dot / count);
      const size = path.blocked && dot === count ? 0.06 : 0.024 + 0.004 * height;
      this.dots.put(pose(at, size), path.blocked ? STOPPED : SPARK);
    }
  }

  fly(path: Path, side: Side, progress: number): void {
    const { shot } = path;
    const { at, ground, height } = this.along(path, progress);
    const turn = bearing(path);
    const hot = condition(side, 0, HEAT);
    if (shot === "lob") {
      this.crystals.put("stone", pose(at, 0.15 + 0.09 * height, turn, -7 * progress), hot);
    } else if (shot === "straight") {
      this.crystals.put("splinter", pose(at, 0.6, turn).scale(new Vector3(0.6, 0.6, 1)), hot);
    } else {
      this.blade(path, side, progress, 1);
    }
    this.shadows.cast(ground, 0.4, 0.7, 1);
    for (let behind = 0; behind < 16 && behind * 0.022 < progress; behind++) {
      const fade = 1 - behind / 16;
      this.flare(this.along(path, progress - behind * 0.022).at, 0.2 + 0.4 * fade, 0.6 * fade);
    }
  }

  /** The flash where a strike ends. */
  strike(path: Path, side: Side, progress: number): void {
    if (path.shot === "melee") this.blade(path, side, 1, (1 - progress) ** 2);
    const { at } = this.along(path, 1);
    this.flare(
      above(at, 0.1),
      0.9 + progress,
      2.5 * (1 - progress) ** 2,
      path.blocked ? STOPPED : SPARK,
    );
  }

  /** A thrust stays rooted in its crystal, and grows. */
  private blade(path: Path, side: Side, reach: number, girth: number): void {
    const [root, tip] = [this.along(path, 0).at, this.along(path, reach).at];
    const size = new Vector3(0.7 * girth, 0.7 * girth, root.distanceTo(tip));
    const blade = pose(root.lerp(tip, 0.55), 1, bearing(path)).scale(size);
    this.crystals.put("splinter", blade, condition(side, 0, HEAT));
  }

  private flare(at: Vector3, width: number, power: number, tint = SPARK): void {
    this.flares.lay(at, width, tint.clone().multiplyScalar(power));
  }

  private along(path: Path, progress: number) {
    const { shot, from, to, blocked } = path;
    const reach = blocked ? 1 - WALL / from.distanceTo(to) : 1;
    const ground = from.clone().lerp(to, progress * reach);
    const height = CHEST + (shot === "lob" ? LOB * arc(progress) : 0);
    // Along a file an arc would show as a straight line, so there it also bows to one side.
    const bow = 0.45 * (height - CHEST) * Math.cos(bearing(path)) ** 2 * (from.x > 1.5 ? -1 : 1);
    const at = new Vector3(bow, height, 0).applyMatrix4(this.crystals.upright(ground));
    return { at, ground, height };
  }
}
