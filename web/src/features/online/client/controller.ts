// Controls an online game, whose record is on the server.

import { batch, computed, signal } from "@preact/signals";
import type { Frame } from "../../../platform/api/messages.gen";
import { saveFile } from "../../../platform/browser/files";
import { notify, report } from "../../../platform/browser/notices";
import type {
  GameActions,
  GameController,
  RetryableError,
} from "../../../play/controller/controller";
import { openReview } from "../../review/open";
import { Connection } from "./connection";
import { callLobby } from "./lobby";
import type {
  ClientMessage,
  CloseMessage,
  Hello,
  RecordResponse,
  StateUpdate,
} from "./messages.gen";

/** An outage shorter than this many milliseconds is not shown to the player. */
const GRACE = 1_200;

export class OnlineController implements GameController {
  private readonly connection: Connection;
  /** The next move's frame, held back until the current one has finished animating. */
  private next: Frame | undefined;
  private settled = true;
  /** The move that the server has not yet acknowledged. */
  private readonly pendingMove = signal<string | undefined>(undefined);
  /** Set while disconnected, with the server's close message if it sent one. */
  private readonly outage = signal<{ closeMessage?: CloseMessage } | undefined>(undefined);
  private grace: ReturnType<typeof setTimeout> | undefined;

  readonly update = signal<StateUpdate | undefined>(undefined);
  readonly frame = signal<Frame | undefined>(undefined);
  readonly error = computed((): RetryableError | undefined => {
    const outage = this.outage.value;
    const reassurance = this.pendingMove.value
      ? "Stay here, and your move will be sent."
      : "Your game is safe.";
    const message = outage?.closeMessage?.error ?? `Reconnecting… ${reassurance}`;
    return outage && { message, retry: () => this.connection.check() };
  });
  /** The server rejected the connection, and it will not be retried automatically. */
  readonly rejected = computed(() => this.outage.value?.closeMessage?.retry === false);
  /** Counts reconnections. After one, the server may be running with different options. */
  readonly reconnections = signal(0);
  readonly actions = computed((): GameActions => {
    const frame = this.frame.value;
    return frame?.ending ? { download: () => this.download(frame.deal) } : {};
  });

  constructor(readonly hello: Hello) {
    this.connection = new Connection(hello, {
      onUpdate: (update) => this.onUpdate(update),
      onDisconnect: (closeMessage) => this.onDisconnect(closeMessage),
      onReconnect: () => this.onReconnect(),
    });
  }

  async play(move: string): Promise<void> {
    const frame = this.frame.value;
    const earlier = this.pendingMove.value;
    if (earlier && earlier !== move) notify("Your first move is on its way, and will stand.");
    if (!frame || earlier) return;
    this.pendingMove.value = move;
    // An online frame's `deal` is its round.
    await this.send({ do: "move", round: frame.deal, ply: frame.ply, move });
    this.pendingMove.value = undefined;
  }

  /** Sends a message, and shows any error as a notice. */
  send(message: ClientMessage): Promise<void> {
    return this.sendOrThrow(message).catch(report);
  }

  /** Sends a message, and throws if the server rejects it. */
  async sendOrThrow(message: ClientMessage): Promise<void> {
    const { verdict, why } = await this.connection.send(message);
    if (verdict === "refused") throw new Error(why);
  }

  download(round: number): void {
    this.record(round).then(({ file }) => saveFile(file), report);
  }

  review(round: number): void {
    this.record(round).then(({ file, seat }) => openReview(file.text, seat), report);
  }

  proceed(): void {
    this.settled = true;
    if (this.next) this.show(this.next);
  }

  close(): void {
    clearTimeout(this.grace);
    this.connection.close();
  }

  private record(round: number): Promise<RecordResponse> {
    return callLobby("record", { ...this.hello, round });
  }

  private onUpdate(update: StateUpdate): void {
    batch(() => {
      this.update.value = update;
      if (update.frame) this.receiveFrame(update.frame);
    });
  }

  private receiveFrame(frame: Frame): void {
    const shown = this.frame.value;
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

  private onDisconnect(closeMessage?: CloseMessage): void {
    const showOutage = () => {
      clearTimeout(this.grace);
      this.outage.value = { closeMessage };
    };
    if (closeMessage || this.outage.value) showOutage();
    else this.grace ??= setTimeout(showOutage, GRACE);
  }

  private onReconnect(): void {
    clearTimeout(this.grace);
    this.grace = undefined;
    this.outage.value = undefined;
    this.reconnections.value++;
  }
}
