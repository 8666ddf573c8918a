import {
  AdditiveBlending,
  Color,
  type ColorRepresentation,
  type IUniform,
  MeshBasicMaterial,
  MeshLambertMaterial,
  type MeshLambertMaterialParameters,
  MeshPhysicalMaterial,
  type Texture,
} from "three";
import { ROOM } from "./light";
import type { Tier } from "./quality";

/**
 * A game's additions to a shader. They run on every tier, and `vLocal` is the position in the
 * geometry.
 */
export interface Hooks {
  /** Uniforms. Keep a reference to each one, and set its `value` to update it. */
  uniforms?: Record<string, IUniform>;
  /** Declarations for the vertex shader, and statements that may change `transformed`. */
  vertexHead?: string;
  vertex?: string;
  /** Declarations for the fragment shader. */
  fragmentHead?: string;
  /**
   * Statements that run before the lighting. They may read `normal` and `vViewPosition`, in view
   * space, and change `diffuseColor` and `totalEmissiveRadiance`.
   */
  fragment?: string;
}

/** A material's settings. Any parameter of a Lambert material is accepted too. */
export interface Finish extends MeshLambertMaterialParameters {
  roughness?: number;
  metalness?: number;
  /** The strength of the clear coat, from 0 to 1. */
  clearcoat?: number;
  /** How strongly it reflects the environment. */
  reflects?: number;
  hooks?: Hooks;
}

export type Lit = MeshPhysicalMaterial | MeshLambertMaterial;

export const GOLD: Finish = { color: 0xf5b340, metalness: 1, roughness: 0.3, reflects: 1.5 };
/** Gold for flat surfaces, where true metal would reflect the dark environment and look dull. */
export const GOLD_LEAF: Finish = {
  color: 0xf0b850,
  metalness: 0.55,
  roughness: 0.4,
  emissive: 0x6a4008,
};

/** A cheap approximation of reflections, for the lowest tier. */
function gloss(roughness: number, metalness: number, reflects: number): string {
  return /* glsl */ `
    vec3 toEye = normalize(vViewPosition);
    vec3 mirrored = (vec4(reflect(-toEye, normal), 0) * viewMatrix).xyz;
    vec3 seen = float(${reflects}) * room(mirrored, float(${roughness ** 2}));
    float grazing = .05 + .6 * pow(1. - saturate(dot(toEye, normal)), 4.);
    vec3 metal = .3 * outgoingLight + .7 * totalEmissiveRadiance + diffuseColor.rgb * seen;
    outgoingLight = mix(outgoingLight + grazing * seen, metal, float(${metalness}));`;
}

function hook(material: Lit, hooks: Hooks, shine: string): Lit {
  const { uniforms, vertexHead = "", vertex = "", fragmentHead = "", fragment = "" } = hooks;
  const main = (head: string) => `varying vec3 vLocal;\n${head}\n$&`;
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = shader.vertexShader
      .replace("void main()", main(vertexHead))
      .replace("#include <begin_vertex>", `$&\nvLocal = position;\n${vertex}`);
    shader.fragmentShader = shader.fragmentShader
      .replace("void main()", main(fragmentHead + (shine && ROOM)))
      .replace("#include <emissivemap_fragment>", `$&\n{${fragment}\n}`)
      .replace("#include <opaque_fragment>", `{${shine}}\n$&`);
  };
  const key = [vertexHead, vertex, fragmentHead, fragment, shine].join();
  material.customProgramCacheKey = () => key;
  return material;
}

export function lit(finish: Finish, tier: Tier, room: Texture | null): Lit {
  const { roughness = 0.6, metalness = 0, clearcoat = 0, reflects = 0.55, ...rest } = finish;
  const { hooks = {}, bumpMap = null, ...common } = rest;
  if (tier === "low") {
    const shines = metalness > 0 || clearcoat > 0 || roughness < 0.4;
    const shine = shines ? gloss(clearcoat ? 0.1 : roughness, metalness, reflects) : "";
    return hook(new MeshLambertMaterial(common), hooks, shine);
  }
  const material = new MeshPhysicalMaterial({
    ...common,
    bumpMap: tier === "high" ? bumpMap : null,
    roughness,
    metalness,
    clearcoat,
    // At full strength, the key light washes the colour out of wood, stone and glaze.
    specularIntensity: roughness < 0.2 ? 1 : clearcoat ? 0.2 : 0.45,
    clearcoatRoughness: 0.06,
    envMap: room,
    envMapIntensity: reflects,
  });
  return hook(material, hooks, "");
}

/** Light that is added to whatever lies behind it. Fade it with `opacity`. */
export function glow(colour: ColorRepresentation, power = 1): MeshBasicMaterial {
  return new MeshBasicMaterial({
    color: new Color(colour).multiplyScalar(power),
    transparent: true,
    blending: AdditiveBlending,
    depthWrite: false,
  });
}
