// Draws all sixteen tiles in ten batches, whatever their state.

import {
  type BufferGeometry,
  CircleGeometry,
  Color,
  MathUtils,
  Matrix4,
  Object3D,
  SphereGeometry,
  Vector3,
} from "three";
import { otherSide, type Side } from "../../../play/board/gameUi";
import { arc, easeIn, easeInOut } from "../../../play/stage/animation/timeline";
import { Batch } from "../../../play/stage/render/batch";
import { type Finish, GOLD } from "../../../play/stage/render/materials";
import type { Stage } from "../../../play/stage/stage";
import { OUTWARDS, type Piece } from "./piece";
import { THICKNESS, tileShapes } from "./shapes";
import { SIGIL_HOOKS, sigilBits, sigilBlocks } from "./sigil";

/** How a piece glows, each from 0 to 1. */
export interface Aura {
  gold: number;
  white: number;
  /** One value for each notch. */
  studs: number[];
}

/** A sigil is a shade of its own glaze, so that the studs are the brightest things on a tile. */
const GLAZES = {
  jade: { body: 0x278d6c, well: 0x125c45, sigil: 0x3fa683 },
  garnet: { body: 0x680b22, well: 0x3a0412, sigil: 0xa8384a },
};
/** A tile that is turning shows two faces. */
const FACES = 32;
/** The sockets of one notch overlap, which joins its studs into a group. */
const STUD = { radius: 0.073, socket: 0.099, spacing: 0.181, out: 0.352 };
const UP = new Vector3(0, 1, 0);

const [body, face, part] = [new Object3D(), new Matrix4(), new Matrix4()];
const [point, axis, tint] = [new Vector3(), new Vector3(), new Color()];

/** A part's matrix, from its place on the face that is being drawn. */
function onFace({ x, y, z }: Vector3, size = 1, height = size): Matrix4 {
  return part.makeScale(size, height, size).setPosition(x, y, z).premultiply(face);
}

export class Tiles {
  private readonly batches: Batch[] = [];
  private readonly parts: Record<Side, Record<"body" | "well" | "rim" | "sigil", Batch>>;
  private readonly studs: Batch;
  private readonly sockets: Batch;

  constructor(private readonly stage: Stage) {
    const fine = stage.tier !== "low";
    this.parts = { jade: this.partsOf("jade", fine), garnet: this.partsOf("garnet", fine) };
    const dome = new SphereGeometry(
      STUD.radius,
      fine ? 16 : 12,
      fine ? 5 : 3,
      0,
      2 * Math.PI,
      0,
      1.9,
    );
    // A stud's tint is how brightly it is lit.
    const fragment = `diffuseColor.rgb = diffuse;
      totalEmissiveRadiance += vColor.r * vec3(2.2, 1.1, .15);`;
    const gold = { ...GOLD, color: 0xffcf66, emissive: 0x9c6612, hooks: { fragment } };
    this.studs = this.batch(dome.translate(0, 0.012, 0), gold, FACES * 12);
    const socket = new CircleGeometry(STUD.socket, fine ? 20 : 14)
      .rotateX(-Math.PI / 2)
      .translate(0, 0.003, 0);
    this.sockets = this.batch(socket, { color: 0x0c0905, roughness: 0.8 }, FACES * 12);
    this.studs.castShadow = true;
  }

  empty(): void {
    for (const batch of this.batches) batch.empty();
  }

  put(piece: Piece, aura: Aura): void {
    const { flip, lean, scale } = piece;
    body.position.addVectors(piece.at, piece.nudge).y += (THICKNESS * scale) / 2;
    body.scale.setScalar(scale);
    body.quaternion.setFromAxisAngle(axis.crossVectors(UP, lean).normalize(), lean.length());
    body.rotateY(piece.spin);
    if (!flip) {
      this.putFace(piece, piece.side, 1, aura);
      return;
    }
    // The new glaze grows from under the old, so neither outline appears all at once.
    const { progress, away } = flip;
    const grown = Math.min(progress, 0.25) * 2 + Math.max(progress - 0.75, 0) * 2;
    body.rotateOnAxis(axis.crossVectors(UP, away), Math.PI * progress);
    this.putFace(piece, piece.side, 1 - grown, aura);
    body.rotateOnAxis(axis, Math.PI);
    this.putFace(piece, otherSide(piece.side), grown, aura);
  }

  /** `share` is how much of the tile's thickness has this glaze. */
  private putFace(piece: Piece, side: Side, share: number, aura: Aura): void {
    if (share < 0.01) return;
    const parts = this.parts[side];
    const width = Math.min(1, 0.8 + 0.4 * share);
    body.updateMatrix();
    face
      .makeScale(width, 1, width)
      .setPosition(0, THICKNESS / 2, 0)
      .premultiply(body.matrix);
    const depth = Math.min(1, share * 1.3);
    parts.body.put(
      onFace(point.set(0, 0, 0), 1, depth),
      tint.setRGB(aura.gold, aura.white, piece.id),
    );
    parts.well.put(face);
    parts.rim.put(face);
    parts.sigil.put(face, sigilBits(piece.sigil));
    for (const [notch, outward] of OUTWARDS.entries()) {
      this.putNotch(piece, notch, outward, aura.studs[notch] ?? 0);
    }
  }

  private putNotch({ notches, wear }: Piece, notch: number, outward: Vector3, light: number): void {
    const count = notches[notch] ?? 0;
    const [kept, gone] = [wear?.notches[notch] ?? count, wear?.progress ?? 0];
    const row = MathUtils.lerp(count, kept, easeInOut(MathUtils.clamp(gone * 2 - 0.7, 0, 1)));
    for (let stud = 0; stud < count; stud++) {
      const leaving = stud < kept ? 0 : gone;
      const along = (stud - ((leaving ? count : row) - 1) / 2) * STUD.spacing;
      point.set(-outward.z * along, 0, outward.x * along).addScaledVector(outward, STUD.out);
      this.sockets.put(onFace(point, Math.max(0.001, 1 - easeIn(leaving * 1.6)), 1));
      point.addScaledVector(outward, 0.3 * leaving).y += 0.6 * arc(leaving * 0.85);
      const bright = Math.max(light, Math.min(0.7, leaving * 5));
      const size = (1 + 0.08 * bright) * (1 - leaving ** 5);
      this.studs.put(onFace(point, size, size * 0.75), tint.setScalar(bright));
    }
  }

  private partsOf(side: Side, fine: boolean) {
    const [shapes, colours] = [tileShapes(side, fine), GLAZES[side]];
    // A body's tint holds its gold glow, its white glow, and its id, which selects a patch of
    // texture.
    const hooks = {
      uniforms: { cloud: { value: this.stage.grains.cloud } },
      fragmentHead: "uniform sampler2D cloud;",
      fragment: `
        vec2 spot = .2 + .6 * fract(vColor.b * vec2(.37, .61) + .11) + vLocal.xz * .4;
        diffuseColor.rgb = diffuse * texture2D(cloud, spot).rgb;
        float edge = smoothstep(.3, .62, length(vLocal.xz));
        totalEmissiveRadiance += (.02 + .34 * edge) * (vColor.r * vec3(1, .42, .03) + vColor.g * .3);`,
    };
    const glaze = { roughness: 0.32, clearcoat: 1 };
    const parts = {
      body: this.batch(
        shapes.body,
        { ...glaze, color: colours.body, reflects: 0.85, hooks },
        FACES,
      ),
      well: this.batch(shapes.well, { ...glaze, color: colours.well, reflects: 0.3 }, FACES),
      rim: this.batch(shapes.rim, { ...GOLD, color: 0xa87a30, emissive: 0x2a1803 }, FACES),
      sigil: this.batch(
        sigilBlocks(fine),
        { color: colours.sigil, roughness: 0.45, hooks: SIGIL_HOOKS },
        FACES,
      ),
    };
    parts.body.castShadow = true;
    return parts;
  }

  private batch(geometry: BufferGeometry, finish: Finish, capacity: number): Batch {
    const batch = new Batch(geometry, this.stage.material(finish), capacity);
    batch.receiveShadow = true;
    this.batches.push(batch);
    this.stage.scene.add(batch);
    return batch;
  }
}
