// Flat, soft-edged shapes drawn by a shader: shadows and glows.

import {
  AdditiveBlending,
  type Blending,
  Color,
  Matrix4,
  NormalBlending,
  PlaneGeometry,
  ShaderMaterial,
  type Vector3,
} from "three";
import { Batch } from "./batch";

const matrix = new Matrix4();

/** A batch of flat squares. */
export class Decals extends Batch {
  /** `paint` is GLSL that sets `gl_FragColor` from `tint` and from `at`, which runs from -1 to 1. */
  constructor(paint: string, capacity: number, blending: Blending = AdditiveBlending) {
    const varyings = "varying vec2 at; varying vec3 tint;";
    const material = new ShaderMaterial({
      vertexShader: `${varyings}
        void main() {
          at = uv * 2. - 1.;
          tint = instanceColor;
          gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1);
        }`,
      fragmentShader: `${varyings} void main() { ${paint} }`,
      transparent: true,
      depthWrite: false,
      blending,
    });
    super(new PlaneGeometry().rotateX(-Math.PI / 2), material, capacity);
  }

  /** Adds a decal just above `centre`. */
  lay(centre: Vector3, width: number, tint: Color, depth = width): void {
    matrix.makeScale(width, 1, depth).setPosition(centre.x, centre.y + 0.004, centre.z);
    this.put(matrix, tint);
  }
}

const darkness = new Color();

/** Contact shadows, which make objects look grounded. The lowest tier has no other shadows. */
export class Shadows extends Decals {
  constructor(capacity: number) {
    const paint = /* glsl */ `
      vec2 beyond = max(abs(at) - (1. - tint.g), 0.) / tint.g;
      gl_FragColor = vec4(0, 0, 0, tint.r * (1. - smoothstep(.25, 1., length(beyond))));`;
    super(paint, capacity, NormalBlending);
    this.renderOrder = -1;
  }

  /** `blur` is the share of the width, from 0 to 1, over which it fades. */
  cast(centre: Vector3, width: number, opacity = 0.75, blur = 0.45): void {
    this.lay(centre, width, darkness.setRGB(opacity, blur, 0));
  }
}
