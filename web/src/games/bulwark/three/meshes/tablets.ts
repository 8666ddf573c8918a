// A slab of stone, carved with the map of a unit's strike. It is one unit wide before scaling.

import {
  type BufferGeometry,
  Color,
  Group,
  type Material,
  OctahedronGeometry,
  PlaneGeometry,
  Shape,
  SphereGeometry,
  Vector3,
} from "three";
import type { Side } from "../../../../play/board/gameUi";
import { Batch } from "../../../../play/stage/render/batch";
import { Decals, Shadows } from "../../../../play/stage/render/decals";
import { GOLD_LEAF } from "../../../../play/stage/render/materials";
import type { Stage } from "../../../../play/stage/stage";
import type { Tablet } from "../../model/scene.gen";
import { MOST_GEMS, tabletMap } from "../../model/tabletMap";
import { TABLET_LENGTH } from "../layout/layout";
import { above, heading, pose } from "../layout/pose";
import type { Crystals } from "./crystals";
import { plate, points, stepped } from "./geometry";
import { condition, glowOf } from "./glass";
import { Inscription, MAP } from "./inscription";

export interface Slab {
  side: Side;
  /** Absent if the tablet lies face down. */
  face?: Tablet;
  /** Its place in the hand. */
  slot: number;
  /** Where its middle rests on the table. */
  ground: Vector3;
  width: number;
  /** Progress of the selection animation, from 0 to 1. */
  lift: number;
}

const THICKNESS = 0.1;
const MOST = 3;
const WELL = { size: 0.25, spacing: MAP.spacing, floor: THICKNESS - 0.03, south: MAP.south };
const STONE = { up: new Color("#6f7a8e"), down: new Color("#626c80") };
const FLOORS = { plain: new Color("#525c6e"), used: new Color("#0c0906") };

const wellAt = (column: number, row: number) =>
  new Vector3((column - 1) * WELL.spacing, WELL.floor, (row - 1.5) * WELL.spacing + WELL.south);

function outline(): Shape {
  const [x, y, shoulder] = [0.5, TABLET_LENGTH / 2, 0.17];
  return new Shape()
    .moveTo(0.03 - x, -y)
    .lineTo(x - 0.03, -y)
    .lineTo(x, 0.03 - y)
    .lineTo(x, y - shoulder)
    .quadraticCurveTo(x, y, x - shoulder, y)
    .lineTo(shoulder - x, y)
    .quadraticCurveTo(-x, y, -x, y - shoulder)
    .lineTo(-x, 0.03 - y);
}

function carved(): Shape {
  const shape = outline();
  const half = WELL.size / 2 - 0.008;
  for (let well = 0; well < 12; well++) {
    const { x, z } = wellAt(well % 3, Math.floor(well / 3));
    const [west, east, north, south] = [x - half, x + half, half - z, -half - z];
    shape.holes.push(
      new Shape(
        points([
          [west, south],
          [east, south],
          [east, north],
          [west, north],
        ]),
      ),
    );
  }
  return shape;
}

const flat = (width: number, depth: number) =>
  new PlaneGeometry(width, depth).rotateX(-Math.PI / 2);

export class Tablets extends Group {
  private readonly parts;
  /** One for each place in the hand. */
  private readonly inscriptions: Inscription[];
  private readonly shadows = new Shadows(MOST);
  private readonly halos = new Decals(
    `vec2 beyond = max(abs(at) - vec2(.66, .74), 0.) / vec2(.34, .26);
    gl_FragColor = vec4(tint * pow(max(0., 1. - length(beyond)), 1.3), 1);`,
    MOST,
  );

  constructor(
    stage: Stage,
    private readonly crystals: Crystals,
  ) {
    super();
    const batch = (geometry: BufferGeometry, material: Material, each = 1) => {
      const made = new Batch(geometry, material, MOST * each);
      this.add(made);
      return made;
    };
    const stone = stage.material({ map: stage.grains.cloud, color: 0xd0d0d0, emissive: 0x0b0d11 });
    const gold = stage.material({ ...GOLD_LEAF, emissive: 0x9a6010 });
    const gem = stage.material({
      roughness: 0.2,
      hooks: { fragment: "totalEmissiveRadiance += .5 * diffuseColor.rgb;" },
    });
    this.parts = {
      face: batch(plate(carved(), THICKNESS, 0.008), stone),
      back: batch(plate(outline(), THICKNESS, 0.025), stone),
      floors: batch(flat(WELL.size, WELL.size), stage.material({ color: 0xb0b0b0 }), 12),
      studs: batch(new SphereGeometry(0.047, 12, 6), gold, 4 * 8),
      gems: batch(new OctahedronGeometry(1).scale(0.045, 0.035, 0.056), gem, MOST_GEMS),
      seals: batch(
        stepped(4, [
          [0.36, 0],
          [0.33, 0.02],
          [0.3, 0],
        ]),
        gold,
      ),
    };
    this.parts.face.castShadow = this.parts.back.castShadow = true;
    const whole = flat(1, TABLET_LENGTH).translate(0, THICKNESS + 0.002, 0);
    this.inscriptions = Array.from({ length: MOST }, () => new Inscription(whole));
    this.add(...this.inscriptions);
    this.add(this.shadows, this.halos);
  }

  put({ side, face, slot, ground, width, lift }: Slab): void {
    const { parts } = this;
    const whole = pose(above(ground, lift * 0.12), width);
    const on = (at: Vector3, scale = 1) => whole.clone().multiply(pose(at, scale));
    const gem = glowOf(side).lerp(new Color("#fff"), 0.01);
    this.shadows.lay(ground, width * 1.3, new Color(0.7, 0.4, 0), width * (TABLET_LENGTH + 0.3));
    if (!face) {
      parts.back.put(whole, STONE.down);
      parts.seals.put(on(new Vector3(0, THICKNESS, 0)));
      parts.gems.put(on(new Vector3(0, THICKNESS, 0), 3.2), gem);
      return;
    }
    const halo = new Color(1, 0.66, 0.2).multiplyScalar(lift);
    this.halos.lay(
      above(ground, lift * 0.12 + (WELL.floor * width) / 2),
      width * 1.3,
      halo,
      width * (TABLET_LENGTH + 0.3),
    );
    this.inscriptions[slot]?.write(face, whole);
    const { studded, cells, columns, rows, scale } = tabletMap(face);
    (studded ? parts.face : parts.back).put(whole, STONE.up);

    const own = cells.findIndex(({ stands }) => stands);
    const foot = new Vector3(
      (own % columns) - (columns - 1) / 2,
      0,
      Math.floor(own / columns) - (rows - 1) / 2,
    )
      .multiplyScalar(WELL.spacing * scale)
      .add(new Vector3(0, THICKNESS, WELL.south + 0.035 * scale))
      .applyMatrix4(whole);
    const tiny = this.crystals.upright(foot).multiply(pose(new Vector3(), 0.27 * scale * width));
    this.crystals.put(face.unit, tiny, condition(side, 0, 0.08));

    (studded ? cells : []).forEach(({ stands, damage }, well) => {
      const middle = wellAt(well % 3, Math.floor(well / 3));
      parts.floors.put(on(middle), damage || stands ? FLOORS.used : FLOORS.plain);
      // Studs stand round the middle of their well, as the pips of a die do.
      for (let stud = 0; stud < damage; stud++) {
        const turn = ((stud + (damage % 2 ? 0 : 0.5)) / damage) * 2 * Math.PI;
        parts.studs.put(on(heading(turn, damage > 1 ? 0.034 + damage * 0.011 : 0).add(middle)));
      }
    });
    // Beyond the most that fit, one gem stands before a numeral.
    const [count, left] = face.health > MOST_GEMS ? [1, 0.12] : [face.health, 0];
    const apart = Math.min(0.125, 0.86 / count);
    for (let point = 0; point < count; point++) {
      const x = (point - (count - 1) / 2) * apart - left;
      parts.gems.put(on(new Vector3(x, THICKNESS, TABLET_LENGTH / 2 - 0.1)), gem);
    }
  }
}
