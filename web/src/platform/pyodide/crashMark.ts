// Remembers that Python could not start in this browser, or took the whole tab down.
//
// A crash runs no code. So a mark is kept in storage while Python runs in a visible page, and is
// removed when the page is hidden or closed. A visit that finds the mark follows a crash.

// Not through `storage.ts`, which would tell the player if so minor a thing could not be saved.
const KEY = "stonetable.cache.engine";

export class CrashMark {
  private running = false;
  private left = false;

  /** `build` names this Python. A mark left by another is ignored, so each release gets a try. */
  constructor(private readonly build: string) {
    const update = ({ type }: Event) => {
      if (type !== "visibilitychange") this.left = type === "pagehide";
      if (this.running) this.put(!document.hidden && !this.left);
    };
    document.addEventListener("visibilitychange", update);
    addEventListener("pageshow", update);
    addEventListener("pagehide", update);
  }

  get found(): boolean {
    try {
      return localStorage.getItem(KEY) === this.build;
    } catch {
      return false;
    }
  }

  started(): void {
    this.running = true;
    this.put(!document.hidden && !this.left);
  }

  /** Python has stopped. If `forGood`, later visits do not try it. */
  stopped(forGood: boolean): void {
    this.running = false;
    // Leaving the page ends the worker too, which is no failure.
    this.put(forGood && !this.left);
  }

  private put(marked: boolean): void {
    try {
      if (marked) localStorage.setItem(KEY, this.build);
      else localStorage.removeItem(KEY);
    } catch {
      // Then each visit tries Python again.
    }
  }
}
