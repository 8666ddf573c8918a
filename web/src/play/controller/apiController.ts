// Base class for controllers that call the Python API, one request at a time.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { isFinal, isKind, retryable } from "../../platform/api/errors";
import type { Frame } from "../../platform/api/messages.gen";
import { onWake } from "../../platform/browser/waking";
import { Outbox } from "../../saves/outbox";
import type { GameActions, GameController, RetryableError, Suggestion } from "./controller";
import { Pending } from "./pending";

export type ApiCall<Result> = () => Promise<Result>;

/** Who a request is made for. A "move" is the player's too, and is stored until it is answered. */
type RequestKind = "player" | "move" | "opponent";

type Listener = (key?: string) => void;

/** One stored document, or all those of a kind. */
type Watched = { watchOtherTabs(listener: Listener): () => void };

const unansweredMoves = new Outbox<{ deal: number; ply: number; move: string }>("move");

export abstract class ApiController<Result extends { frame: Frame }> implements GameController {
  private readonly pendingMove = new Pending();
  private readonly closed = new AbortController();

  readonly response = signal<Result | undefined>(undefined);
  readonly error = signal<RetryableError | undefined>(undefined);
  readonly suggestion = signal<Suggestion | undefined>(undefined);
  readonly frame = computed(() => this.response.value?.frame);
  readonly pending = this.pendingMove.action;
  abstract readonly actions: ReadonlySignal<GameActions>;

  /** The id of the latest request. Responses to earlier ones are ignored. */
  private latest = 0;
  private inFlight: RequestKind | undefined;

  constructor() {
    onWake(() => this.error.value?.retry?.(), this.closed.signal);
  }

  abstract play(move: string): void;

  proceed(): void {}

  close(): void {
    this.latest++;
    this.closed.abort();
    this.pendingMove.end();
  }

  /** Calls `listener` when another tab changes `stored`, until this controller is closed. */
  protected watch(stored: Watched, listener: Listener): void {
    this.closed.signal.addEventListener("abort", stored.watchOtherTabs(listener));
  }

  /** Stores a response. It runs before the response is shown, so a reload cannot undo a move. */
  protected save(_: Result): void {}

  /** A name for this game that survives a reload. Without one, a pending move is not stored. */
  protected gameId(): string | undefined {
    return undefined;
  }

  /**
   * Sends the player's move, and locks the controls until it is answered. If the player leaves
   * first, `play` is called with it again when they return.
   */
  protected sendMove(move: string, request: ApiCall<Result>): void {
    const [frame, id] = [this.frame.value, this.gameId()];
    if (!frame || this.busy) return;
    if (id) unansweredMoves.set(id, { deal: frame.deal, ply: frame.ply, move });
    this.pendingMove.start({ what: "move", move });
    this.send(request, "move");
  }

  /**
   * A player's request supersedes a pending opponent move, but is dropped if another of theirs is
   * pending.
   */
  protected sendForPlayer(request: ApiCall<Result>): void {
    if (!this.busy) this.send(request);
  }

  protected sendForOpponent(request: ApiCall<Result>): void {
    if (!this.inFlight && this.frame.value?.phase === "theirs") this.send(request, "opponent");
  }

  protected async send(request: ApiCall<Result>, kind: RequestKind = "player"): Promise<void> {
    const requestId = ++this.latest;
    const id = this.gameId();
    this.inFlight = kind;
    this.error.value = undefined;
    const outcome = await request().catch((error: Error) => error);
    if (requestId !== this.latest) return;
    this.inFlight = undefined;
    if (!(outcome instanceof Error)) this.save(outcome);

    const answered = !(outcome instanceof Error) || isFinal(outcome);
    if (id && answered && kind === "move") unansweredMoves.set(id, undefined);
    batch(() => {
      // An engine that crashes on this move must not lock the player out of every other move.
      if (!isKind(outcome, "unreachable")) this.pendingMove.end();
      if (outcome instanceof Error) {
        this.error.value = retryable(outcome, () => this.send(request, kind));
      } else {
        this.response.value = outcome;
        this.playUnansweredMove(outcome.frame);
      }
    });
  }

  private get busy(): boolean {
    return this.inFlight === "player" || this.inFlight === "move" || !!this.pending.value;
  }

  /** Plays the stored move if it was made in this position, and otherwise discards it. */
  private playUnansweredMove({ deal, ply, phase }: Frame): void {
    const id = this.gameId();
    const stored = id && unansweredMoves.get(id);
    if (!stored) return;
    const due = stored.deal === deal && stored.ply === ply && phase !== "over";
    if (due) this.play(stored.move);
    else unansweredMoves.set(id, undefined);
  }
}
