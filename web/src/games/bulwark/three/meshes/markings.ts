// Highlights on the board: the cells that a strike reaches, and the ring around the unit being
// aimed.

import { Color, Group, MeshBasicMaterial, Shape, type Vector3 } from "three";
import { Batch } from "../../../../play/stage/render/batch";
import { Decals } from "../../../../play/stage/render/decals";
import { above, EIGHTH, heading, pose } from "../layout/pose";
import { plate, points } from "./geometry";

/** From the middle of a cell to the middle of each of the ring's arrows. */
export const RING = 0.63;

/** A rounded square, bright at its rim and almost clear within. `dashes` may break the rim. */
const frame = (dashes: string) => /* glsl */ `
  float inside = .1 - length(max(abs(at) - .8, 0.)) - min(max(abs(at.x), abs(at.y)) - .8, 0.);
  float rim = (1. - smoothstep(.012, .018 + fwidth(inside), abs(inside))) * ${dashes};
  float haze = inside > 0. ? .07 + .33 * exp(-7. * inside) : .4 * exp(34. * inside);
  gl_FragColor = vec4(tint * (haze + 1.2 * rim), 1);`;

const FRAMES = {
  enemy: { tint: new Color(1, 0.62, 0.14), dashed: false },
  friend: { tint: new Color(1, 0.16, 0.1), dashed: true },
  nothing: { tint: new Color(0.3, 0.26, 0.18), dashed: true },
  wall: { tint: new Color(0.45, 0.62, 0.9), dashed: false },
  last: { tint: new Color(0.4, 0.39, 0.34), dashed: false },
  open: { tint: new Color(0.15, 0.11, 0.04), dashed: false },
};
const ARROWS = { chosen: new Color("#fff3c8"), other: new Color("#d99a35") };

export class Markings extends Group {
  private readonly solid = new Decals(frame("1."), 40);
  private readonly dashed = new Decals(frame("step(-.2, cos(20. * min(abs(at.x), abs(at.y))))"), 8);
  private readonly circles = new Decals(
    `float off = abs(length(at) - .85);
    float light = 1. - smoothstep(.004, .008 + fwidth(off), off) + .35 * exp(-28. * off);
    gl_FragColor = vec4(tint * light, 1);`,
    8,
  );
  private readonly arrows: Batch;

  constructor() {
    super();
    const arrow = new Shape(
      points([
        [0, 0.11],
        [-0.085, -0.07],
        [0, -0.03],
        [0.085, -0.07],
      ]),
    );
    // Draw the arrows on top of everything, including the crystal that they turn.
    const ink = new MeshBasicMaterial({ toneMapped: false, transparent: true, depthTest: false });
    this.arrows = new Batch(plate(arrow, 0.01, 0.002), ink, 16);
    this.arrows.renderOrder = 2;
    this.add(this.solid, this.dashed, this.circles, this.arrows);
  }

  frame(ground: Vector3, kind: keyof typeof FRAMES, strength = 1): void {
    const { tint, dashed } = FRAMES[kind];
    (dashed ? this.dashed : this.solid).lay(ground, 1.02, tint.clone().multiplyScalar(strength));
  }

  circle(ground: Vector3, radius: number, tint: Color): void {
    this.circles.lay(ground, (2 * radius) / 0.85, tint);
  }

  /** With `size` under 1, the arrows are only an indicator, and stay close to the plinth. */
  ring(ground: Vector3, facing: number, size: number): void {
    this.circle(ground, 0.52, new Color(0.9, 0.62, 0.22));
    for (let each = 0; each < 8; each++) {
      const chosen = each === facing;
      const at = heading(each * EIGHTH, RING - 0.22 * (1 - size)).add(ground);
      const scale = size * (chosen ? 1.4 : 0.9);
      this.arrows.put(pose(at, scale * 1.3, each * EIGHTH), new Color("#1b1206"));
      this.arrows.put(
        pose(above(at, 0.002), scale, each * EIGHTH),
        ARROWS[chosen ? "chosen" : "other"],
      );
    }
  }
}
