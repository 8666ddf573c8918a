export const easeIn = (t: number) => t * t;
export const easeOut = (t: number) => 1 - (1 - t) ** 3;
export const easeInOut = (t: number) => t * t * (3 - 2 * t);
/** A parabola from 0 up to 1 and back to 0. */
export const arc = (t: number) => 4 * t * (1 - t);

interface Span {
  start: number;
  length: number;
  update(progress: number): void;
}

/**
 * An animation, written out in milliseconds before it plays.
 *
 * However it ends (in its own time, sped up, or cut short), every span is called with 1, in the
 * order of their starts. So the spans alone decide how things are left.
 */
export class Timeline {
  private spans: Span[] = [];
  private sounds: { at: number; sound(): void }[] = [];
  private now = 0;
  /** The time at which the last span ends. */
  length = 0;

  /** Calls `update` with a progress from 0 to 1 in each frame, and never before `start`. */
  span(start: number, length: number, update: (progress: number) => void): this {
    this.spans.push({ start, length, update });
    this.spans.sort((a, b) => a.start - b.start);
    this.length = Math.max(this.length, start + length);
    return this;
  }

  /** Makes a change once, even if the timeline is cut short. */
  at(time: number, change: () => void): this {
    return this.span(time, 0, change);
  }

  /** Plays a sound, unless the timeline has been cut short. */
  sound(at: number, sound: () => void): this {
    this.sounds.push({ at, sound });
    this.length = Math.max(this.length, at);
    return this;
  }

  /** Returns whether there is more to come. */
  advance(milliseconds: number): boolean {
    this.now += milliseconds;
    const { now } = this;
    for (const { at, sound } of this.sounds) if (at <= now) sound();
    this.sounds = this.sounds.filter(({ at }) => at > now);
    for (const { start, length, update } of this.spans) {
      if (start <= now) update(now >= start + length ? 1 : (now - start) / length);
    }
    this.spans = this.spans.filter(({ start, length }) => now < start + length);
    return now < this.length;
  }

  /** Jumps to the end. Returns the sounds that were still to come, each with its delay. */
  finish(): { delay: number; sound(): void }[] {
    const unheard = this.sounds.map(({ at, sound }) => ({ delay: at - this.now, sound }));
    this.sounds = [];
    this.advance(Infinity);
    return unheard;
  }
}
