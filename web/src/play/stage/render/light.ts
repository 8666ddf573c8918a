import {
  AmbientLight,
  Color,
  DirectionalLight,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  PMREMGenerator,
  Scene,
  SpotLight,
  type Texture,
  Vector3,
  type WebGLRenderer,
} from "three";
import type { Tier } from "./quality";

/** The light panels of the environment map, which glaze and gold reflect. */
const PANELS = [
  { at: new Vector3(-7, 7, -4), width: 5, height: 4, colour: 0xffe6c4, power: 9 },
  { at: new Vector3(9, 4, -3), width: 2, height: 7, colour: 0xbcd6ff, power: 6 },
  { at: new Vector3(0, 7, 8), width: 9, height: 4, colour: 0xffe9d0, power: 2.6 },
  { at: new Vector3(0, 10, 1), width: 5, height: 4, colour: 0xfff2e0, power: 1.4 },
  { at: new Vector3(-9, 2.5, 4), width: 2, height: 4, colour: 0xffd9a8, power: 4 },
].map((panel) => ({ ...panel, light: new Color(panel.colour).multiplyScalar(panel.power) }));
const DARKNESS = 0.07;

const vec3 = (values: number[]) => `vec3(${values.map((value) => value.toFixed(3))})`;

/**
 * A GLSL approximation of the environment map for the lowest tier: the light from one direction.
 */
export const ROOM = /* glsl */ `
  float panel(vec3 ray, vec3 at, float spread, float blur) {
    float reach = spread + blur;
    return smoothstep(1. - 1.6 * reach, 1. - .4 * spread, dot(ray, at)) * spread / reach;
  }
  vec3 room(vec3 ray, float blur) {
    return ${DARKNESS}${PANELS.map(({ at, width, height, light }) => {
      const spread = (width * height) / (2 * Math.PI * at.lengthSq());
      const direction = vec3(at.clone().normalize().toArray());
      return ` + ${vec3(light.toArray())} * panel(ray, ${direction}, ${spread}, blur)`;
    }).join("")};
  }`;

export function reflections(renderer: WebGLRenderer): Texture {
  const room = new Scene();
  room.background = new Color(DARKNESS, DARKNESS, DARKNESS);
  const square = new PlaneGeometry();
  for (const { at, width, height, light } of PANELS) {
    const panel = new Mesh(square, new MeshBasicMaterial({ color: light }));
    panel.position.copy(at);
    panel.scale.set(width, height, 1);
    panel.lookAt(0, 0, 0);
    room.add(panel);
  }
  const generator = new PMREMGenerator(renderer);
  const { texture } = generator.fromScene(room, 0.02, 0.1, 100, { size: 128 });
  generator.dispose();
  square.dispose();
  return texture;
}

/**
 * Adds a warm key light from the west, which fades towards the table's edges, and a cool rim light.
 */
export function addLights(scene: Scene, tier: Tier): void {
  const key = new SpotLight(0xffecd4, 680, 0, 0.62, 1, 2);
  key.position.set(-5.5, 13, 1.5);
  key.target.position.set(0.5, 0, 0.3);
  key.castShadow = tier !== "low";
  key.shadow.mapSize.setScalar(tier === "high" ? 2048 : 1024);
  key.shadow.radius = tier === "high" ? 4 : 2;
  key.shadow.bias = -0.0003;
  key.shadow.normalBias = 0.015;
  key.shadow.camera.near = 7;
  key.shadow.camera.far = 24;
  const rim = new DirectionalLight(0x9fc0ff, 0.45);
  rim.position.set(6, 3, -4);
  scene.add(key, key.target, tier === "low" ? new AmbientLight(0xe4ecff, 1.25) : rim);
}
