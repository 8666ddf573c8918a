// Base class for controllers that call the Python API: one request at a time, with a retry on
// error.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Frame } from "../../platform/api/messages.gen";
import { ApiError } from "../../platform/api/transport";
import { notify } from "../../platform/browser/notices";
import type { Slot } from "../../platform/storage/storage";
import type { GameActions, GameController, RetryableError, Suggestion } from "./controller";

export type ApiCall<Result> = () => Promise<Result>;

export abstract class ApiController<Result extends { frame: Frame }> implements GameController {
  readonly response = signal<Result | undefined>(undefined);
  readonly error = signal<RetryableError | undefined>(undefined);
  readonly suggestion = signal<Suggestion | undefined>(undefined);
  readonly frame = computed(() => this.response.value?.frame);
  abstract readonly actions: ReadonlySignal<GameActions>;

  /** The id of the latest request. Responses to earlier ones are ignored. */
  private latest = 0;
  private pending: "player" | "opponent" | undefined;

  abstract play(move: string): void;

  proceed(): void {}

  close(): void {
    this.latest++;
  }

  /** Stores a response. It runs before the response is shown, so a reload cannot undo a move. */
  protected save(_: Result): void {}

  /**
   * A player's request supersedes a pending opponent move, but is dropped if another of theirs is
   * pending.
   */
  protected sendForPlayer(request: ApiCall<Result>): void {
    if (this.pending !== "player") this.send(request);
  }

  protected sendForOpponent(request: ApiCall<Result>): void {
    if (!this.pending && this.frame.value?.phase === "theirs") this.send(request, "opponent");
  }

  protected async send(
    request: ApiCall<Result>,
    kind: "player" | "opponent" = "player",
  ): Promise<void> {
    const requestId = ++this.latest;
    this.pending = kind;
    const outcome = await request().catch((error: Error) => error);
    if (requestId !== this.latest) return;
    this.pending = undefined;
    if (outcome instanceof Error) {
      this.error.value = { message: outcome.message, retry: () => this.send(request, kind) };
      return;
    }
    this.save(outcome);
    batch(() => {
      this.error.value = undefined;
      this.response.value = outcome;
    });
  }
}

/**
 * Sends a request about a slot's text. If Python cannot read the text, sets it aside and returns
 * undefined.
 */
export async function orSetAside<Result>(slot: Slot, request: ApiCall<Result>) {
  const text = slot.read();
  try {
    return await request();
  } catch (error) {
    if (!(error instanceof ApiError) || error.kind !== "unreadable") throw error;
    setAside(slot, text, error.message);
    return undefined;
  }
}

/**
 * Sets unreadable `text` aside and tells the player, unless another tab has already replaced it.
 */
export function setAside(slot: Slot, text: string | undefined, cause: string): void {
  if (slot.read() !== text) return;
  notify(`Some saved data could not be read. It has been kept as it was. ${cause}`);
  slot.setAside();
}
