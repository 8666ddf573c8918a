// The table as the player left it, so that it can be drawn again before Python has started.

import type { AtDaily } from "../api/messages.gen";
import { read, write } from "../storage/storage";
import { gist, type Wish } from "./precomputed";

const KEY = "cache.table";

export class Memory {
  private last: { question: string; answer: unknown } | undefined;

  /** `release` tells one Python from another, whose answers may differ. */
  constructor(private readonly release: string) {
    // A frame is large, so it is written only as the player leaves.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden && this.last) write(KEY, JSON.stringify(this.last));
    });
  }

  /** Note an answer as the one to the wish that would resume its game. */
  note(name: string, wish: Wish, answer: unknown): void {
    const { saved, stale } = answer as Partial<AtDaily>;
    // A lifted curtain must come down again.
    if (!saved || stale || name === "reveal") return;
    const question =
      name === "daily"
        ? this.question(name, { ...wish, saved, step: undefined })
        : this.question("look", { saved });
    this.last = { question, answer };
  }

  recall(name: string, wish: Wish): unknown {
    try {
      const { question, answer } = JSON.parse(read(KEY) ?? "");
      return question === this.question(name, wish) && answer.frame ? answer : undefined;
    } catch {
      return undefined; // It is only a cache.
    }
  }

  private question(name: string, wish: Wish): string {
    return [this.release, name, wish.now?.date, gist(wish)].join();
  }
}
