// The table as the player left it, so that it can be drawn again before Python has started.

import type { DailyResponse } from "../api/messages.gen";
import { read, write } from "../storage/storage";
import { type RequestFields, requestKey } from "./precomputed";

const KEY = "cache.table";

export class ResumeCache {
  private last: { question: string; answer: unknown } | undefined;

  /** `release` tells one Python from another, whose answers may differ. */
  constructor(private readonly release: string) {
    // A frame is large, so it is written only as the player leaves.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden && this.last) write(KEY, JSON.stringify(this.last));
    });
  }

  /** Note an answer as the one to the wish that would resume its game. */
  remember(name: string, request: RequestFields, answer: unknown): void {
    const { saved, stale } = answer as Partial<DailyResponse>;
    // A lifted curtain must come down again.
    if (!saved || stale || name === "reveal") return;
    const key =
      name === "daily"
        ? this.key(name, { ...request, saved, step: undefined })
        : this.key("look", { saved });
    this.last = { question: key, answer };
  }

  find(name: string, request: RequestFields): unknown {
    try {
      const { question: key, answer } = JSON.parse(read(KEY) ?? "");
      return key === this.key(name, request) && answer.frame ? answer : undefined;
    } catch {
      return undefined; // It is only a cache.
    }
  }

  private key(name: string, request: RequestFields): string {
    return [this.release, name, request.now?.date, requestKey(request)].join();
  }
}
