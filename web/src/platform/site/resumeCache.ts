// Caches the last response, so that a resumed game can be drawn before Python has started.

import * as v from "valibot";
import type { DailyResponse } from "../api/messages.gen";
import { declare } from "../storage/documents";
import { type RequestFields, requestKey } from "./precomputed";

const lastResponse = declare({
  key: "cache.table",
  schema: v.object({ question: v.string(), answer: v.object({ frame: v.object({}) }) }),
  backup: false,
}).at();

export class ResumeCache {
  private last: { question: string; answer: unknown } | undefined;

  /** `release` identifies the Python build, because another build may respond differently. */
  constructor(private readonly release: string) {
    // A frame is large, so it is written only when the page is hidden.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden && this.last) lastResponse.writeText(JSON.stringify(this.last));
    });
  }

  /** Remembers a response under the request that would resume its game. */
  remember(name: string, request: RequestFields, answer: unknown): void {
    const { saved, stale } = answer as Partial<DailyResponse>;
    // Never cache a revealed hand: after a reload the curtain must hide it again.
    if (!saved || stale || name === "reveal") return;
    const key =
      name === "daily"
        ? this.key(name, { ...request, saved, step: undefined })
        : this.key("look", { saved });
    this.last = { question: key, answer };
  }

  find(name: string, request: RequestFields): unknown {
    const last = lastResponse.read();
    return last?.question === this.key(name, request) ? last.answer : undefined;
  }

  private key(name: string, request: RequestFields): string {
    return [this.release, name, request.now?.date, requestKey(request)].join();
  }
}
