// Highlights on the board: the cells that a strike reaches, and the ring around the unit being
// aimed.

import { Color, Group, type Vector3 } from "three";
import { Decals } from "../../../../play/stage/render/decals";

/** From the middle of a cell to the middle of each of the ring's arrows. */
export const RING = 0.5;

/** A rounded square, bright at its rim and almost clear within. `dashes` may break the rim. */
const frame = (dashes: string) => /* glsl */ `
  float inside = .1 - length(max(abs(at) - .8, 0.)) - min(max(abs(at.x), abs(at.y)) - .8, 0.);
  float rim = (1. - smoothstep(.012, .018 + fwidth(inside), abs(inside))) * ${dashes};
  float haze = inside > 0. ? .07 + .33 * exp(-7. * inside) : .4 * exp(34. * inside);
  gl_FragColor = vec4(tint * (haze + 1.2 * rim), 1);`;

const FRAMES = {
  enemy: { tint: new Color(1, 0.62, 0.14), dashed: false },
  friend: { tint: new Color(2.2, 0.1, 0.05), dashed: true },
  nothing: { tint: new Color(0.3, 0.26, 0.18), dashed: true },
  wall: { tint: new Color(0.45, 0.62, 0.9), dashed: false },
  last: { tint: new Color(0.4, 0.39, 0.34), dashed: false },
  pointed: { tint: new Color(0.6, 0.45, 0.15), dashed: false },
};

export class Markings extends Group {
  private readonly solid = new Decals(frame("1."), 40);
  private readonly dashed = new Decals(frame("step(-.2, cos(20. * min(abs(at.x), abs(at.y))))"), 8);
  private readonly circles = new Decals(
    `float off = abs(length(at) - .85);
    float light = 1. - smoothstep(.004, .008 + fwidth(off), off) + .35 * exp(-28. * off);
    gl_FragColor = vec4(tint * light, 1);`,
    8,
  );

  constructor() {
    super();
    this.add(this.solid, this.dashed, this.circles);
  }

  frame(ground: Vector3, kind: keyof typeof FRAMES, strength = 1): void {
    const { tint, dashed } = FRAMES[kind];
    (dashed ? this.dashed : this.solid).lay(ground, 1.02, tint.clone().multiplyScalar(strength));
  }

  circle(ground: Vector3, radius: number, tint: Color): void {
    this.circles.lay(ground, (2 * radius) / 0.85, tint);
  }

  /** The circle around the unit being aimed. Its arrows are DOM elements. */
  ring(ground: Vector3): void {
    this.circle(ground, RING, new Color(1, 0.75, 0.35));
  }
}
