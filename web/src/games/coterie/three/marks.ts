// Lighting effects: rings, outlines, sparks and shadows.

import {
  Color,
  CylinderGeometry,
  DoubleSide,
  Float32BufferAttribute,
  Matrix4,
  Vector3,
} from "three";
import { arc, easeOut } from "../../../play/stage/animation/timeline";
import { Batch } from "../../../play/stage/render/batch";
import { Decals, Shadows } from "../../../play/stage/render/decals";
import { glow } from "../../../play/stage/render/materials";
import type { Stage } from "../../../play/stage/stage";
import type { Piece } from "./piece";

// Decals are blended into the final image, so these colours are in display space.
export const AMBER = new Color(1, 0.56, 0.1);
export const IVORY = new Color(1, 0.97, 0.88);

const RING_RADIUS = 0.565;
const SPARKS = 36;

/** A bright line at half the decal's width, with a halo that is wider outside than in. */
function haloed(distance: string, thickness: number, halo: number): string {
  return /* glsl */ `
    float beyond = ${distance} - .5;
    float line = 1. - smoothstep(${thickness} * .4, ${thickness} + fwidth(beyond), abs(beyond));
    float halo = exp(beyond * (beyond < 0. ? 30. : -9.)) * (1. - smoothstep(.2, .48, beyond));
    gl_FragColor = vec4(tint * (${halo} * halo + line) + line * tint.r * vec3(.2, .34, .42), 1);`;
}

const [point, tint, matrix] = [new Vector3(), new Color(), new Matrix4()];
const dimmed = (colour: Color, power: number) => tint.copy(colour).multiplyScalar(power);
/** A fixed, even scatter from 0 to 1. */
const scatter = (index: number, stride: number) => (index * stride) % 1;

function veil(): Batch {
  const wall = new CylinderGeometry(RING_RADIUS * 1.08, RING_RADIUS, 0.5, 72, 4, true);
  const { count } = wall.translate(0, 0.25, 0).getAttribute("position");
  const shades = Array.from({ length: count }, (_, index) => {
    const height = wall.getAttribute("uv").getY(index);
    const shade = (1 - height) ** 3 * (0.4 + scatter((index % 73) % 72, 0.618));
    return [shade, shade, shade];
  });
  wall.setAttribute("color", new Float32BufferAttribute(shades.flat(), 3));
  const material = Object.assign(glow(0xff9a28, 0.3), { side: DoubleSide, vertexColors: true });
  material.forceSinglePass = true;
  return new Batch(wall, material, 16);
}

export class Marks {
  private readonly shadows = new Shadows(16);
  private readonly rings = new Decals(haloed("length(at)", 0.012, 0.74), 48);
  private readonly outlines = new Decals(
    haloed("length(max(abs(at) - .41, 0.)) + .41", 0.008, 0.4),
    64,
  );
  private readonly pools = new Decals(
    "gl_FragColor = vec4(tint * pow(1. - smoothstep(.25, 1., length(at)), 2.), 1);",
    128,
  );
  private readonly motes = new Decals(
    `float near = max(0., 1. - length(at));
    gl_FragColor = vec4(tint * near * near + tint.r * smoothstep(.62, .85, near), 1);`,
    16 * SPARKS,
  );
  private readonly veils = veil();
  private readonly batches = [
    this.shadows,
    this.rings,
    this.outlines,
    this.pools,
    this.motes,
    this.veils,
  ];

  constructor(stage: Stage) {
    stage.scene.add(...this.batches);
  }

  empty(): void {
    for (const batch of this.batches) batch.empty();
  }

  /** A piece's shadow, on the ground beneath it. It softens as the piece rises. */
  shade(piece: Piece, ground: number): void {
    point.addVectors(piece.at, piece.nudge);
    const height = Math.max(0, point.y - ground);
    point.set(point.x + 0.04 + height * 0.35, ground, point.z + 0.015);
    const blur = Math.min(1, (piece.side === "jade" ? 0.62 : 0.42) + height);
    this.shadows.cast(point, piece.scale * (1.3 + height * 0.4), 0.8 / (1 + height * 1.5), blur);
  }

  outline(centre: Vector3, width: number, colour: Color, power: number): void {
    if (power > 0) this.outlines.lay(centre, 2 * width, dimmed(colour, power));
  }

  /** A coterie's ring of gold. `rise` raises a veil of light from it. */
  ring(centre: Vector3, power: number, rise = 0): void {
    if (power <= 0) return;
    this.rings.lay(centre, 4 * RING_RADIUS * (1.25 - 0.25 * power), dimmed(AMBER, power));
    if (rise <= 0) return;
    this.rings.lay(centre, 3.2 * RING_RADIUS, dimmed(AMBER, 0.5 * rise));
    this.pool(centre, 3.4, 0.2 * rise);
    this.veils.put(matrix.makeScale(1, rise, 1).setPosition(centre), dimmed(IVORY, rise));
  }

  /** The light that a cascade's later waves throw across the board: a glow, and a spreading ring. */
  flare(centre: Vector3, progress: number, strength: number): void {
    if (strength <= 0) return;
    this.pool(centre, 4 + 2 * strength, 0.3 * strength * arc(progress));
    const width = 4 * RING_RADIUS * (1 + (1 + strength) * easeOut(progress));
    this.rings.lay(centre, width, dimmed(AMBER, Math.min(1, 0.7 * strength) * (1 - progress) ** 2));
  }

  /** A soft patch of warm light. */
  pool(centre: Vector3, width: number, power: number): void {
    if (power > 0) this.pools.lay(centre, width, dimmed(AMBER, power));
  }

  /** Sparks that spiral up from a ring, and die as `progress` nears 1. Brighter ones go further. */
  sparks(centre: Vector3, progress: number, brightness: number): void {
    if (progress <= 0 || progress >= 1) return;
    for (let spark = 0; spark < SPARKS; spark++) {
      const [vigour, size] = [scatter(spark, 0.755), scatter(spark, 0.57)];
      const angle = spark * 2.4 + progress * (0.4 + size);
      const radius = RING_RADIUS + 0.4 * brightness * size * easeOut(progress);
      point.setFromCylindricalCoords(radius, angle, 1.5 * vigour ** 2 * easeOut(progress));
      const life = Math.min(progress * 8, 1, (1 - progress) * (1.5 + 2 * vigour));
      this.motes.lay(
        point.add(centre),
        0.05 + 0.09 * Math.sqrt(brightness) * scatter(spark, 0.31),
        dimmed(AMBER, life),
      );
    }
  }
}
