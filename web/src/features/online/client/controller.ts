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
import { seatAt } from "../../../saves/seats";
import { Connection } from "./connection";
import { type Action, atTable, deliverUnsent, outboxFor, unsentIn } from "./delivery";
import { callLobby } from "./lobby";
import type { Hello, Move, RecordResponse, Resign, RoomState, StateUpdate } from "./messages.gen";
import { clearNotification } from "./notifications";
import { markSeen, saveResults, saveRound } from "./results";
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
  /** The version of the room whose finished games were last saved. */
  private savedVersion = 0;
  private grace: ReturnType<typeof setTimeout> | undefined;

  readonly update = signal<StateUpdate | undefined>(undefined);
  readonly frame = signal<Frame | undefined>(undefined);
  readonly pending = this.pendingAction.action;
  /** The messages that have had no answer. They are stored, and sent even if the player leaves. */
  readonly unanswered = signal<Action[]>([]);
  /** True from the moment that a move is taken back until the next one is made. */
  readonly takenBack = signal(false);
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
    if (!hello.token) return;
    atTable.add(hello.room);
    for (const message of unsentIn(hello.room)) {
      if (message.do === "move" || message.do === "resign") this.commit(message);
      else this.send(message);
    }
  }

  play(move: string): void {
    const frame = this.frame.value;
    if (frame) this.commit({ do: "move", ...this.place(frame), move });
  }

  /** Asks to take back the player's last move, or with false withdraws the request. */
  askTakeBack(wanted: boolean): void {
    const frame = this.next ?? this.frame.value;
    if (frame) this.send({ do: "ask_take_back", ...this.place(frame), wanted });
  }

  answerTakeBack(allowed: boolean): void {
    const frame = this.next ?? this.frame.value;
    if (frame) this.send({ do: "answer_take_back", ...this.place(frame), allowed });
  }

  callOff(): void {
    const round = this.update.value?.standing.round;
    if (round) this.send({ do: "call_off", round });
  }

  /** Offers or accepts a rematch, or with false withdraws or declines one. */
  rematch(wanted: boolean): void {
    const round = this.update.value?.standing.round;
    if (round) this.send({ do: "rematch", round, wanted });
  }

  /** Throws if the server refuses the name. */
  rename(name: string): Promise<void> {
    return this.sendOrThrow({ do: "rename", name });
  }

  isSending(...kinds: Action["do"][]): boolean {
    return this.unanswered.value.some((message) => kinds.includes(message.do));
  }

  resign(): void {
    const frame = this.frame.value;
    if (frame) this.commit({ do: "resign", round: frame.deal });
  }

  download(round: number): void {
    this.record(round).then(({ file }) => saveFile(file), report);
  }

  review(round: number): void {
    // A player who is watching their own game reviews it from their seat.
    const saved = saveRound(seatAt(this.hello.room) ?? this.hello, round);
    saved.then(({ game, id }) => this.closed || go("review", game, id), report);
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
    atTable.delete(this.hello.room);
    deliverUnsent();
  }

  record(round: number): Promise<RecordResponse> {
    return callLobby("record", { ...this.hello, round });
  }

  /** Names the position in a frame, whose `deal` is its round. */
  private place({ deal, ply }: Frame) {
    return { round: deal, ply, take_backs: this.update.value?.standing.take_backs ?? 0 };
  }

  /** Sends a message, and shows any error as a notice. */
  private send(message: Action): Promise<void> {
    return this.sendOrThrow(message).catch(report);
  }

  /** Stores a message until it is answered, and throws if the server refuses it. */
  private async sendOrThrow(message: Action): Promise<void> {
    const [room, outbox] = [this.hello.room, outboxFor(message)];
    outbox.set(room, message);
    this.unanswered.value = [...this.unanswered.peek(), message];
    const { verdict, why } = await send(() => this.connection.send(message));
    outbox.settle(room, message);
    this.unanswered.value = this.unanswered.peek().filter((each) => each !== message);
    if (verdict === "refused") throw new Error(why);
  }

  /** Sends a move or a resignation. Until it is answered, it locks the controls. */
  private async commit(message: Move | Resign): Promise<void> {
    if (this.pending.peek()) return;
    this.pendingAction.start(
      message.do === "move" ? { what: "move", move: message.move } : { what: "resignation" },
    );
    await this.send(message);
    this.pendingAction.end();
  }

  private onUpdate(update: StateUpdate): void {
    const [before, now] = [this.update.peek()?.standing, update.standing];
    this.remember(now);
    batch(() => {
      if (before && (now.take_backs ?? 0) > (before.take_backs ?? 0)) this.takenBack.value = true;
      else if (now.ply !== before?.ply || now.round !== before.round) this.takenBack.value = false;
      this.update.value = update;
      if (update.frame) this.receiveFrame(update.frame);
    });
  }

  /** Brings the rest of the site up to date with the table. */
  private remember(state: RoomState): void {
    const { room, token } = this.hello;
    if (!token) return;
    rememberSummary(room, state);
    // A tab that is shown again asks for an update, so this runs then too.
    if (!document.hidden) {
      markSeen(room, state);
      clearNotification(room).catch(() => {});
    }
    if (state.version === this.savedVersion) return;
    this.savedVersion = state.version;
    // If this fails, home and Your games try again.
    saveResults({ room, token }, state, { background: true }).catch(() => {});
  }

  private receiveFrame(frame: Frame): void {
    const shown = this.frame.value;
    // The frame that was held back may be of a move that has since been taken back.
    this.next = undefined;
    // Skip a duplicate frame, which would reset a partly entered move.
    if (JSON.stringify(frame) === JSON.stringify(shown)) return;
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
