import type { Timeline } from "./timeline";

/** Advances an animation by some milliseconds, and returns whether it is still moving. */
export type Mover = (milliseconds: number) => boolean;

/**
 * The longest time step in milliseconds, so that a stall delays an animation instead of skipping
 * it.
 */
const LONGEST_STEP = 250;

export interface Renderer {
  /** Whether reduced motion is on, in which case every animation jumps to its end. */
  reducedMotion(): boolean;
  /** Whether the canvas cannot be seen, in which case nothing waits for an animation frame. */
  hidden(): boolean;
  draw(): void;
  /** Called with the duration of each frame. */
  timed(milliseconds: number): void;
  /** Called when the loop stops. */
  rested(): void;
}

/** The frame loop. It runs only while something moves. */
export class Motion {
  private readonly playing = new Map<Timeline, { speed: number; done?: () => void }>();
  private readonly movers = new Set<Mover>();
  private lateSounds: number[] = [];
  private request = 0;
  private stale = false;
  private last = 0;
  private drew = false;
  private stopped = false;

  constructor(private readonly renderer: Renderer) {}

  /** Asks for one more frame. Call it after changing the scene outside a timeline or a mover. */
  redraw(): void {
    this.stale = true;
    if (this.request || this.stopped) return;
    this.last = performance.now();
    this.drew = false;
    this.request = requestAnimationFrame(() => this.tick());
  }

  /** Plays a timeline beside any others. `done` is called once its end has been drawn. */
  play(timeline: Timeline, done?: () => void, speed = 1): void {
    if (this.renderer.reducedMotion()) {
      const timers = timeline.finish().map(({ delay, sound }) => window.setTimeout(sound, delay));
      this.lateSounds.push(...timers);
    }
    this.playing.set(timeline, { speed, done });
    this.redraw();
    if (this.renderer.hidden()) this.finish();
  }

  /**
   * Calls `mover` in each frame until it returns false: for things that ease towards a goal which
   * may change. With reduced motion it is given Infinity. Adding it twice is harmless.
   */
  move(mover: Mover): void {
    this.movers.add(mover);
    this.redraw();
  }

  /** Jumps every timeline to its end without sound, and calls each one's `done`. */
  finish(): void {
    const states = [...this.playing.values()];
    this.cut();
    if (states.length > 0) this.redraw();
    for (const { done } of states) done?.();
  }

  /** Jumps every timeline to its end without sound, and without calling `done`. */
  cut(): void {
    for (const timeline of this.playing.keys()) timeline.finish();
    this.playing.clear();
    this.lateSounds.forEach(clearTimeout);
    this.lateSounds = [];
  }

  stop(): void {
    this.stopped = true;
    this.cut();
    cancelAnimationFrame(this.request);
  }

  private tick(): void {
    const now = performance.now();
    const elapsed = now - this.last;
    this.last = now;
    // The loop runs one tick past its last frame, so that a lone frame is timed too.
    if (this.drew) this.renderer.timed(elapsed);
    this.drew = this.stale || this.playing.size + this.movers.size > 0;
    if (!this.drew) {
      this.request = 0;
      this.renderer.rested();
      return;
    }
    this.request = requestAnimationFrame(() => this.tick());
    const step = this.renderer.reducedMotion() ? Infinity : Math.min(elapsed, LONGEST_STEP);
    const ended = [...this.playing].filter(([each, { speed }]) => !each.advance(step * speed));
    for (const [timeline] of ended) this.playing.delete(timeline);
    for (const mover of this.movers) if (!mover(step)) this.movers.delete(mover);
    this.stale = false;
    this.renderer.draw();
    for (const [, { done }] of ended) done?.();
  }
}
