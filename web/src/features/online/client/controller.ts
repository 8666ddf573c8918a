// Controls an online game, whose record is on the server.

import { batch, computed, signal } from "@preact/signals";
import { type ApiError, isKind, retryable } from "../../../platform/api/errors";
import type { Frame } from "../../../platform/api/messages.gen";
import { send } from "../../../platform/api/requests";
import { saveFile } from "../../../platform/browser/files";
import { report } from "../../../platform/browser/notices";
import { go } from "../../../platform/router/router";
import type {
  GameActions,
  GameController,
  RetryableError,
} from "../../../play/controller/controller";
import { Pending } from "../../../play/controller/pending";
import { keepOnlineGame } from "../../history/online";
import { Connection } from "./connection";
import { deliverUnsent, nameOf, unsent } from "./delivery";
import { callLobby } from "./lobby";
import type {
  ClientMessage,
  Hello,
  Move,
  RecordResponse,
  Resign,
  StateUpdate,
} from "./messages.gen";
import { rememberSummary } from "./summaries";

/** An outage shorter than this many milliseconds is not shown to the player. */
const GRACE = 1_200;

export class OnlineController implements GameController {
  private readonly connection: Connection;
  /** The next move's frame, held back until the current one has finished animating. */
  private next: Frame | undefined;
  private settled = true;
  private closed = false;
  private readonly pendingAction = new Pending();
  /** Set while disconnected, with the cause if it is known. */
  private readonly outage = signal<{ cause?: ApiError } | undefined>(undefined);
  private grace: ReturnType<typeof setTimeout> | undefined;

  readonly update = signal<StateUpdate | undefined>(undefined);
  readonly frame = signal<Frame | undefined>(undefined);
  readonly pending = this.pendingAction.action;
  readonly error = computed((): RetryableError | undefined => {
    if (!this.outage.value) return undefined;
    const { cause } = this.outage.value;
    const retry = () => this.connection.check();
    if (cause && this.rejected.value) return retryable(cause, retry);
    return {
      message: `${cause?.message ?? "The server is not answering."} Waiting to reconnect…`,
      retry,
      automatic: true,
    };
  });
  /** The server rejected the connection, and it will not be retried automatically. */
  readonly rejected = computed(() =>
    isKind(this.outage.value?.cause, "refused", "missing", "failed"),
  );
  readonly gone = computed(() => isKind(this.outage.value?.cause, "missing"));
  /** Counts reconnections. After one, the server may be running with different options. */
  readonly reconnections = signal(0);
  readonly actions = computed((): GameActions => {
    const frame = this.frame.value;
    return frame?.ending ? { download: () => this.download(frame.deal) } : {};
  });

  constructor(readonly hello: Hello) {
    this.connection = new Connection(hello, {
      onUpdate: (update) => this.onUpdate(update),
      onDisconnect: (cause) => this.onDisconnect(cause),
      onReconnect: () => this.onReconnect(),
    });
    const kept = hello.token && unsent.get(hello.room);
    if (kept) this.commit(kept);
  }

  play(move: string): void {
    const frame = this.frame.value;
    // An online frame's `deal` is its round.
    if (frame) this.commit({ do: "move", round: frame.deal, ply: frame.ply, move });
  }

  resign(): void {
    const frame = this.frame.value;
    if (frame) this.commit({ do: "resign", round: frame.deal });
  }

  /** Sends a message, and shows any error as a notice. */
  send(message: ClientMessage): Promise<void> {
    return this.sendOrThrow(message).catch(report);
  }

  /** Sends a message, and throws if the server rejects it. */
  async sendOrThrow(message: ClientMessage): Promise<void> {
    const { verdict, why } = await send(() => this.connection.send(message));
    if (verdict === "refused") throw new Error(why);
  }

  download(round: number): void {
    this.record(round).then(({ file }) => saveFile(file), report);
  }

  review(round: number): void {
    this.keep(round).then(({ game, id }) => this.closed || go("review", game, id), report);
  }

  proceed(): void {
    this.settled = true;
    if (this.next) this.show(this.next);
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.grace);
    this.connection.close();
    this.pendingAction.end();
    deliverUnsent();
  }

  record(round: number): Promise<RecordResponse> {
    return callLobby("record", { ...this.hello, round });
  }

  /** Puts a finished round into this browser's history. */
  private async keep(round: number): Promise<{ game: string; id: string }> {
    const { file, jade, seat } = await this.record(round);
    return keepOnlineGame(file.text, jade, seat !== null);
  }

  /** Sends a move or a resignation. Until it is answered, it is stored and locks the controls. */
  private async commit(message: Move | Resign): Promise<void> {
    if (this.pending.peek()) return;
    unsent.set(this.hello.room, message);
    const move = message.do === "move" ? message.move : undefined;
    this.pendingAction.start({ what: nameOf(message), move });
    await this.send(message);
    unsent.settle(this.hello.room, message);
    this.pendingAction.end();
  }

  private onUpdate(update: StateUpdate): void {
    if (this.hello.token) rememberSummary(this.hello.room, update.standing);
    batch(() => {
      this.update.value = update;
      if (update.frame) this.receiveFrame(update.frame);
    });
  }

  private receiveFrame(frame: Frame): void {
    const shown = this.frame.value;
    // Skip a duplicate frame, which would reset a partly entered move.
    if (JSON.stringify(frame) === JSON.stringify(shown)) return;
    const justEnded = frame.ending && !(shown?.ending && shown.deal === frame.deal);
    if (justEnded && this.hello.token) this.keep(frame.deal).catch(report);
    const follows = frame.deal === shown?.deal && frame.ply === shown.ply + 1;
    // Let the previous move finish animating, unless this frame shows the player's own move.
    if (follows && !this.settled && shown.phase !== "yours") this.next = frame;
    else this.show(frame);
  }

  private show(frame: Frame): void {
    this.next = undefined;
    this.settled = false;
    this.frame.value = frame;
  }

  private onDisconnect(cause?: ApiError): void {
    const showOutage = () => {
      clearTimeout(this.grace);
      this.outage.value = { cause };
    };
    if ((cause && cause.kind !== "unreachable") || this.outage.value) showOutage();
    else this.grace ??= setTimeout(showOutage, GRACE);
  }

  private onReconnect(): void {
    clearTimeout(this.grace);
    this.grace = undefined;
    this.outage.value = undefined;
    this.reconnections.value++;
  }
}
