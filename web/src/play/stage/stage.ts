// The three.js scene, camera and lights that both games share. See `useTable` for how to use it.

import type { CSSProperties } from "preact";
import {
  ACESFilmicToneMapping,
  Mesh,
  PerspectiveCamera,
  Plane,
  PlaneGeometry,
  Raycaster,
  Scene,
  type Texture,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";
import { reducedMotion } from "../../platform/browser/motion";
import { Motion, type Mover } from "./animation/motion";
import { easeInOut } from "./animation/timeline";
import {
  between,
  focus,
  type Lens,
  lensFor,
  type Rect,
  type Shot,
  type Size,
} from "./render/camera";
import { coverStyle } from "./render/cover";
import { bakeGrains, type Grains } from "./render/grain";
import { addLights, reflections } from "./render/light";
import { type Finish, type Lit, lit } from "./render/materials";
import { Pace } from "./render/pace";
import type { Tier } from "./render/quality";

/** The y coordinate of the tabletop. The board's cells are at 0. */
export const TABLE_TOP = -0.3;

const PIXEL_RATIO: Record<Tier, number> = { high: 2.5, medium: 2, low: 1.5 };
const GLIDE = 550;
/** In world units: the table's width, and the size that the walnut texture covers. */
const TABLE = 90;
const WALNUT = 15;

export class Stage {
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera();
  /** Plays timelines and asks for frames. */
  readonly motion: Motion;
  readonly grains: Grains;
  /** Each is called just before a frame is drawn: the place to refill batches. */
  readonly beforeDraw: (() => void)[] = [];

  private readonly renderer: WebGLRenderer;
  private readonly room: Texture | null;
  /** Where the camera will be when it has stopped gliding. */
  private readonly resting = new PerspectiveCamera();
  private lens: Lens | undefined;
  private goal = "";
  private glide: Mover = () => false;
  private readonly stepGlide: Mover = (step) => this.glide(step);
  private window: Size = { width: 0, height: 0 };
  private surface: Rect = { left: 0, top: 0, width: 0, height: 0 };
  private frames = 0;

  /** `onSlow` is called between animations, once the device has proved too slow for this tier. */
  constructor(
    readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    readonly tier: Tier,
    onSlow: () => void,
  ) {
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.toneMapping = ACESFilmicToneMapping;
    this.renderer.toneMappingExposure = 1.05;
    this.renderer.shadowMap.enabled = tier !== "low";
    this.grains = bakeGrains(this.renderer, tier);
    this.room = tier === "low" ? null : reflections(this.renderer);
    addLights(this.scene, tier);
    this.scene.add(this.walnut());

    const pace = new Pace(tier);
    this.motion = new Motion({
      reducedMotion: () => reducedMotion.value,
      hidden: () => document.hidden || context.isContextLost(),
      draw: () => this.draw(),
      timed: (milliseconds) => pace.record(milliseconds),
      rested: () => pace.tooSlow && onSlow(),
    });
  }

  /** A lit material of the best quality that the tier allows. */
  material(finish: Finish): Lit {
    return lit(finish, this.tier, this.room);
  }

  /** Where a point shows, in pixels from the overlay's top left, once the camera is at rest. */
  project(point: Vector3): Vector2 {
    const { x, y } = point.clone().project(this.resting);
    return new Vector2(
      ((1 + x) / 2) * this.window.width - this.surface.left,
      ((1 - y) / 2) * this.window.height - this.surface.top,
    );
  }

  /**
   * The style that lays an element of class `cover` over a convex outline. One that would be
   * under `least` pixels, 44 unless given, is stretched.
   */
  cover(outline: Vector3[], least?: number): CSSProperties {
    const pixels = outline.map((point) => this.project(point));
    return coverStyle(pixels, least);
  }

  /** The point at this height that lies under a pointer. */
  under({ clientX, clientY }: { clientX: number; clientY: number }, height = 0): Vector3 {
    const { width, height: tall } = this.window;
    const caster = new Raycaster();
    const pointer = new Vector2((2 * clientX) / width - 1, 1 - (2 * clientY) / tall);
    caster.setFromCamera(pointer, this.camera);
    const point = new Vector3();
    caster.ray.intersectPlane(new Plane(new Vector3(0, 1, 0), -height), point);
    return point;
  }

  /** Fits a shot into a part of the window. Returns whether anything has moved on the screen. */
  shoot(shot: Shot, surface: Rect, glides = true): boolean {
    const window = { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
    const ratio = Math.min(devicePixelRatio, PIXEL_RATIO[this.tier]);
    const to = lensFor(shot, surface);
    const goal = JSON.stringify([to, surface, window, ratio]);
    if (goal === this.goal) return false;

    const resized = window.width !== this.window.width || window.height !== this.window.height;
    if (resized || ratio !== this.renderer.getPixelRatio()) {
      this.renderer.setDrawingBufferSize(window.width, window.height, ratio);
    }
    const from = resized || !glides ? to : (this.lens ?? to);
    [this.goal, this.window, this.surface] = [goal, window, surface];
    focus(this.resting, to, window);
    let progress = from === to ? 1 : 0;
    this.glide = (step) => {
      progress = Math.min(1, progress + step / GLIDE);
      this.lens = between(from, to, easeInOut(progress));
      focus(this.camera, this.lens, window);
      return progress < 1;
    };
    this.glide(0);
    // Resizing blanks the canvas, which would flash until the next frame.
    if (resized && this.frames > 0) this.draw();
    this.motion.move(this.stepGlide);
    return true;
  }

  /** Disposes of the stage. Losing the WebGL context on purpose frees all its GPU resources. */
  dispose(): void {
    this.motion.stop();
    this.renderer.dispose();
    if (!this.renderer.getContext().isContextLost()) this.renderer.forceContextLoss();
  }

  private draw(): void {
    if (this.renderer.getContext().isContextLost()) return;
    for (const prepare of this.beforeDraw) prepare();
    this.renderer.render(this.scene, this.camera);
    const { render, memory } = this.renderer.info;
    Object.assign(this.canvas.dataset, { frames: ++this.frames, calls: render.calls, ...memory });
  }

  private walnut(): Mesh {
    const { walnut } = this.grains;
    walnut.repeat.setScalar(TABLE / WALNUT);
    walnut.offset.setScalar(0.5);
    const finish = { map: walnut, bumpMap: walnut, bumpScale: 0.6, roughness: 0.58, reflects: 0.3 };
    const top = new Mesh(new PlaneGeometry(TABLE, TABLE), this.material(finish));
    top.rotation.x = -Math.PI / 2;
    top.position.y = TABLE_TOP;
    top.receiveShadow = true;
    // Draw the tabletop last, so that the depth test skips its hidden pixels.
    top.renderOrder = 1;
    return top;
  }
}
