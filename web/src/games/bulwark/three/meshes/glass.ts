// The crystal material. Its shader does its own lighting, so it looks the same at every quality.

import { Color, ShaderMaterial } from "three";
import type { Side } from "../../../../play/board/gameUi";

/** Each entry has two colours: jade's and garnet's. */
const TINTS = {
  deeps: ["#01482f", "#6b0822"],
  glows: ["#00d682", "#ff2447"],
  cores: ["#b4ffcf", "#ffb3a6"],
  dusts: ["#6c8c82", "#94737c"],
};

export const glowOf = (side: Side) => new Color(TINTS.glows[side === "jade" ? 0 : 1]);

const vertexShader = /* glsl */ `
attribute vec2 facet;
attribute vec3 fromCore, squash;
varying vec2 vFacet;
varying vec3 vLocal, vToEye, vNormal, vFromCore, vSquash;
flat varying vec3 vCondition;

void main() {
  mat4 placed = modelMatrix * instanceMatrix;
  vec4 world = placed * vec4(position, 1.0);
  vLocal = position;
  vFacet = facet;
  mat3 turned = mat3(placed) / length(placed[0].xyz);
  vFromCore = turned * fromCore;
  vSquash = turned * squash;
  vCondition = instanceColor;
  vToEye = cameraPosition - world.xyz;
  vNormal = mat3(placed) * normal;
  gl_Position = projectionMatrix * viewMatrix * world;
}`;

const fragmentShader = /* glsl */ `
uniform vec3 deeps[2], glows[2], cores[2], dusts[2];
uniform float dull;
varying vec2 vFacet;
varying vec3 vLocal, vToEye, vNormal, vFromCore, vSquash;
flat varying vec3 vCondition;

const vec3 KEY = normalize(vec3(-0.6, 0.75, 0.25));

vec3 scatter(vec3 cell) {
  uvec3 bits = uvec3(ivec3(cell) + 512) * uvec3(1597334673u, 3812015801u, 2798796415u);
  uint mixed = bits.x ^ bits.y ^ bits.z;
  mixed = (mixed ^ (mixed >> 15)) * 2246822519u;
  return vec3(mixed * uvec3(1u, 16807u, 48271u) >> 8) / 16777216.0;
}

// The far faces, as the refracted ray meets them: slivers cut by three families of planes.
float depths(vec3 ray) {
  vec3 planes = mat3(6.1, -4.3, 1.2, 1.7, 2.4, -3.1, 2.2, 5.6, 6.4) * (vLocal + 0.35 * ray);
  vec3 sliver = scatter(floor(planes) + floor(vFacet.y + 0.5));
  return pow(sliver.x, 2.5) * (0.35 + dot(fract(planes), vec3(0.5, 0.3, 0.4)));
}

vec3 lamps(vec3 ray) {
  return vec3(1.0, 0.9, 0.76) * smoothstep(0.8, 0.97, dot(ray, KEY))
    + vec3(0.3, 0.4, 0.55) * smoothstep(0.82, 0.96, dot(ray, normalize(vec3(0.8, 0.45, -0.3))));
}

// The distance to the nearest visible Voronoi edge. Each edge appears at its own level of damage,
// so old cracks stay in place as new ones join them.
float crack(vec3 point, float hurt) {
  vec3 nearest = vec3(9.0), second = vec3(9.0);
  float nearestLot = 0.0, secondLot = 0.0;
  for (int index = 0; index < 27; index++) {
    vec3 cell = floor(point) + vec3(index % 3, index / 3 % 3, index / 9) - 1.0;
    vec3 lot = scatter(cell), to = cell + 0.1 + 0.8 * lot - point;
    if (dot(to, to) < dot(nearest, nearest)) {
      second = nearest; secondLot = nearestLot;
      nearest = to; nearestLot = lot.x;
    } else if (dot(to, to) < dot(second, second)) {
      second = to; secondLot = lot.x;
    }
  }
  if (min(nearestLot, secondLot) > 0.2 + hurt * 0.5) return 1.0;
  return dot(nearest + second, normalize(second - nearest)) / 2.0;
}

void main() {
  float hurt = vCondition.r, flash = vCondition.g;
  int side = int(vCondition.b);
  vec3 deep = deeps[side], glow = glows[side], dust = dusts[side];
  vec3 normal = normalize(vNormal), toEye = normalize(vToEye);
  float lit = smoothstep(-0.25, 1.0, dot(normal, KEY));
  float grazing = pow(1.0 - abs(dot(normal, toEye)), 3.0);
  vec3 ray = refract(-toEye, normal, 0.8);
  float inner = depths(ray);
  float edge = 1.0 - smoothstep(0.0, max(0.004, 0.9 * fwidth(vFacet.x)), vFacet.x);
  float fire = 0.5 + 0.5 * sin(dot(normal, vec3(6.0, 3.0, 5.0)));
  vec3 pale = cores[side];

  // A light burns in the middle of each shard, and is brightest where the ray passes closest.
  // Every face bends the ray its own way, so each shows that light in a different place.
  vec3 axis = normalize(vSquash);
  vec3 squashed = normalize(ray + (vSquash - axis) * dot(ray, axis));
  float miss = length(vFromCore - squashed * dot(vFromCore, squashed));
  float halo = exp(-2.2 * miss * miss), core = exp(-9.0 * miss * miss);

  vec3 colour = deep * (0.15 + 0.5 * lit)
    + glow * (halo * (0.2 + 0.9 * inner) + 0.5 * inner * fire + 0.12 * grazing + 1.2 * core)
    + pale * core * core * (0.5 + 2.0 * inner)
    + pale * smoothstep(0.85, 1.15, inner) * fire * 0.8
    + pale * lamps(reflect(-toEye, normal)) * 0.3 * inner
    + mix(glow, pale, 0.35 * lit) * edge * (0.3 + 0.7 * lit * lit);

  // Red is far darker than green, so without more pale light garnet is as dim as rubble in greyscale.
  if (side == 1) colour += pale * (0.3 * core + 0.14 * halo * inner + edge * (0.16 + 0.3 * lit));

  if (hurt > 0.0) {
    vec3 point = vLocal * 3.8;
    float gap = crack(point, hurt), width = max(0.02, 0.3 * length(fwidth(point)));
    colour = mix(deep * 0.08, colour, smoothstep(width * 0.6, width * 1.5, gap));
  }

  colour = mix(colour, dust * (0.12 + lit * lit * (0.55 + 0.5 * inner) + 0.25 * edge), dull);
  colour += flash * mix(glow, pale, flash) * (0.3 + 2.0 * inner + flash);
  gl_FragColor = vec4(colour, 1.0);
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
}`;

/** The material for a batch whose tints come from `condition`. A stump uses `dull`. */
export function glass(dull: boolean): ShaderMaterial {
  const material = new ShaderMaterial({ vertexShader, fragmentShader });
  material.uniforms.dull = { value: Number(dull) };
  for (const [name, pair] of Object.entries(TINTS)) {
    material.uniforms[name] = { value: pair.map((tint) => new Color(tint)) };
  }
  return material;
}

/** `hurt` is the fraction of health lost, and `flash` is the brightness of a hit. */
export function condition(side: Side, hurt = 0, flash = 0): Color {
  return new Color(hurt, flash, side === "jade" ? 0 : 1);
}
