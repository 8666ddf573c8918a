// What the links that ask Python have in common: one request at a time, and a retry if it fails.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Frame } from "../../platform/api/messages.gen";
import { Refused } from "../../platform/api/transport";
import { notify } from "../../platform/browser/notices";
import type { Slot } from "../../platform/storage/storage";
import type { Link, Offers, Suggestion, Trouble } from "./controller";

export type Request<Answer> = () => Promise<Answer>;

export abstract class AskingLink<Answer extends { frame: Frame }> implements Link {
  readonly answer = signal<Answer | undefined>(undefined);
  readonly trouble = signal<Trouble | undefined>(undefined);
  readonly suggestion = signal<Suggestion | undefined>(undefined);
  readonly frame = computed(() => this.answer.value?.frame);
  abstract readonly offers: ReadonlySignal<Offers>;

  /** Counts requests. Only the answer to the latest is heeded. */
  private latest = 0;
  private pending: "wish" | "reply" | undefined;

  abstract play(move: string): void;

  proceed(): void {}

  close(): void {
    this.latest++;
  }

  /** Save an answer. It is called before the answer is shown, so that a reload undoes nothing. */
  protected keep(_: Answer): void {}

  /** A wish overtakes the opponent's thinking, but not another wish. */
  protected wish(request: Request<Answer>): void {
    if (this.pending !== "wish") this.send(request);
  }

  protected reply(request: Request<Answer>): void {
    if (!this.pending && this.frame.value?.phase === "theirs") this.send(request, "reply");
  }

  protected async send(request: Request<Answer>, kind: "wish" | "reply" = "wish"): Promise<void> {
    const ticket = ++this.latest;
    this.pending = kind;
    const outcome = await request().catch((error: Error) => error);
    if (ticket !== this.latest) return;
    this.pending = undefined;
    if (outcome instanceof Error) {
      this.trouble.value = { message: outcome.message, retry: () => this.send(request, kind) };
      return;
    }
    this.keep(outcome);
    batch(() => {
      this.trouble.value = undefined;
      this.answer.value = outcome;
    });
  }
}

/** Ask about a slot's text. If Python cannot read it, set it aside and answer undefined. */
export async function orSetAside<Answer>(slot: Slot, request: Request<Answer>) {
  const text = slot.read();
  try {
    return await request();
  } catch (error) {
    if (!(error instanceof Refused) || error.kind !== "unreadable") throw error;
    setAside(slot, text, error.message);
    return undefined;
  }
}

/** Unless another tab has dealt with the unreadable `text` meanwhile. */
export function setAside(slot: Slot, text: string | undefined, cause: string): void {
  if (slot.read() !== text) return;
  notify(`Some saved data could not be read. It has been kept as it was. ${cause}`);
  slot.setAside();
}
