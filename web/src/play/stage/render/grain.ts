// Procedural textures for walnut, slate and glaze. Each is a noise shader rendered once.

import {
  LinearMipmapLinearFilter,
  MirroredRepeatWrapping,
  ShaderMaterial,
  SRGBColorSpace,
  type Texture,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import { FullScreenQuad } from "three/addons/postprocessing/Pass.js";
import type { Tier } from "./quality";

/** GLSL for `hash(vec2)`, `noise(vec2)` and `clouds(vec2)`, each from 0 to 1. */
export const NOISE = /* glsl */ `
  float hash(vec2 p) {
    uvec2 whole = uvec2(ivec2(p) + 4096);
    uint mixed = whole.x * 1597334677u ^ whole.y * 3812015801u;
    mixed = (mixed ^ mixed >> 15) * 2246822519u;
    return float((mixed ^ mixed >> 13) & 65535u) / 65535.;
  }
  float noise(vec2 p) {
    vec2 cell = floor(p), t = smoothstep(0., 1., p - cell), next = vec2(0, 1);
    return mix(
      mix(hash(cell), hash(cell + next.yx), t.x),
      mix(hash(cell + next), hash(cell + 1.), t.x), t.y);
  }
  float clouds(vec2 p) {
    return .53 * noise(p) + .3 * noise(p * 2.1 + 19.) + .17 * noise(p * 4.3 + 7.);
  }`;

const WALNUT = /* glsl */ `
  float plank = floor(uv.y * 5.), across = fract(uv.y * 5.);
  vec2 along = vec2(uv.x * 2.4 + plank * 11.3, uv.y);
  float growth = 12. * clouds(along * vec2(1, 10)) + 58. * uv.y;
  float ring = pow(fract(growth), 2.) * (1. - smoothstep(.86, 1., fract(growth)));
  float fibre = .6 * noise(along * vec2(7, 430)) + .4 * noise(along * vec2(23, 900));
  float tone = .01 + .5 * clouds(along * vec2(1.4, 30)) - .3 * ring + .44 * fibre;
  tone += .16 * hash(vec2(plank, 3));
  float seam = min(1., .3 + 130. * min(across, 1. - across));
  colour = seam * mix(vec3(.11, .08, .064), vec3(.44, .328, .243), tone);`;

const SLATE = /* glsl */ `
  float bed = clouds(uv * vec2(6, 11) + 1.6 * clouds(uv * 5.));
  bed += .07 * (clouds(uv * 46.) - .5);
  float tone = .45 * bed + .34 * floor(bed * 10.) / 10. + .15 * noise(uv * 240.);
  colour = mix(vec3(.059, .082, .114), vec3(.259, .314, .376), tone);`;

const CLOUD = /* glsl */ `
  float tone = clouds(uv * 6. + 2.4 * clouds(uv * 8. + 5.));
  colour = mix(vec3(.56, .62, .59), vec3(1), clamp(tone * 1.9 - .3, 0., 1.));`;

export interface Grains {
  walnut: Texture;
  slate: Texture;
  /** Nearly white, to multiply a glaze or a stone by. */
  cloud: Texture;
}

export function bakeGrains(renderer: WebGLRenderer, tier: Tier): Grains {
  function bake(body: string, width: number, height: number): Texture {
    const target = new WebGLRenderTarget(width, height, {
      colorSpace: SRGBColorSpace,
      depthBuffer: false,
      generateMipmaps: true,
      minFilter: LinearMipmapLinearFilter,
      wrapS: MirroredRepeatWrapping,
      wrapT: MirroredRepeatWrapping,
      anisotropy: tier === "low" ? 1 : 4,
    });
    const material = new ShaderMaterial({
      vertexShader: "varying vec2 at; void main() { at = uv; gl_Position = vec4(position, 1); }",
      fragmentShader: `varying vec2 at; ${NOISE}
        void main() {
          vec2 uv = at;
          vec3 colour;
          ${body}
          gl_FragColor = sRGBTransferEOTF(vec4(max(colour, 0.), 1));
        }`,
    });
    const quad = new FullScreenQuad(material);
    renderer.setRenderTarget(target);
    quad.render(renderer);
    renderer.setRenderTarget(null);
    quad.dispose();
    material.dispose();
    return target.texture;
  }
  const fine = tier === "low" ? 1 : 2;
  return {
    walnut: bake(WALNUT, 512 * fine, 1024 * fine),
    slate: bake(SLATE, 512 * fine, 512 * fine),
    cloud: bake(CLOUD, 256, 256),
  };
}
