// Remembers that Python could not start in this browser, or keeps taking the whole tab down.
//
// A crash runs no code. So a failure is written to storage in advance while Python runs in a
// visible page, and is removed when the page is hidden or closed. A phone may also close a tab with
// no event at all, so it takes two failures in a row to give Python up, and then only for a while.

import * as v from "valibot";

// Not through `storage.ts`, which would tell the player if so minor a thing could not be saved.
const KEY = "stonetable.cache.engine";
const Mark = v.object({ build: v.string(), failures: v.number(), at: v.number() });

const MAX_FAILURES = 2;
/** In milliseconds. */
export const RETRY_AFTER = 7 * 24 * 3600 * 1000;

export class CrashMark {
  private running = false;
  private left = false;
  /** How many visits in a row failed before this one. */
  private earlier: number;

  /** `build` names this Python. A mark left by another is ignored, so each release gets a try. */
  constructor(private readonly build: string) {
    this.earlier = this.read()?.failures ?? 0;
    const update = ({ type }: Event) => {
      if (type !== "visibilitychange") this.left = type === "pagehide";
      if (!this.running) return;
      this.earlier = 0;
      this.started();
    };
    document.addEventListener("visibilitychange", update);
    addEventListener("pageshow", update);
    addEventListener("pagehide", update);
  }

  /** Whether Python has been given up for now. */
  get found(): boolean {
    const mark = this.read();
    return !!mark && mark.failures >= MAX_FAILURES && Math.abs(Date.now() - mark.at) < RETRY_AFTER;
  }

  started(): void {
    this.running = true;
    this.write(document.hidden || this.left ? 0 : this.earlier + 1);
  }

  /** Python has stopped, and the tab has not. If `giveUp`, later visits do not try it. */
  stopped(giveUp: boolean): void {
    this.running = false;
    this.earlier = 0;
    // Leaving the page ends the worker too, which is no failure.
    this.write(giveUp && !this.left ? MAX_FAILURES : 0);
  }

  private read(): v.InferOutput<typeof Mark> | undefined {
    try {
      const mark = v.parse(Mark, JSON.parse(localStorage.getItem(KEY) ?? ""));
      return mark.build === this.build ? mark : undefined;
    } catch {
      return undefined;
    }
  }

  private write(failures: number): void {
    try {
      const mark = { build: this.build, failures, at: Date.now() };
      if (failures) localStorage.setItem(KEY, JSON.stringify(mark));
      else localStorage.removeItem(KEY);
    } catch {
      // Then each visit tries Python again.
    }
  }
}
