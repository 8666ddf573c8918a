// A game whose record is on the server.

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
import type { ClientMessage, CloseMessage, Hello, Kept, StateUpdate } from "./messages.gen";

/** A line that is back within this many milliseconds is not worth a word. */
const GRACE = 1_200;

export class OnlineController implements GameController {
  private readonly connection: Connection;
  /** The frame on show is still being played out, and this one is the move after it. */
  private next: Frame | undefined;
  private settled = true;
  /** The move that has had no answer yet. */
  private readonly pendingMove = signal<string | undefined>(undefined);
  /** Set while the line is down, with the server's last words if it had any. */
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
  /** The server has turned us away, and is not being tried again. */
  readonly rejected = computed(() => this.outage.value?.closeMessage?.retry === false);
  /** How often the line has come back, perhaps to a server that was started another way. */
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

  /** A refusal is shown as a notice. */
  send(message: ClientMessage): Promise<void> {
    return this.sendOrThrow(message).catch(report);
  }

  /** A refusal is thrown. */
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

  private record(round: number): Promise<Kept> {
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
    // The same frame again would drop a half-made move.
    if (JSON.stringify(frame) === JSON.stringify(shown)) return;
    const follows = frame.deal === shown?.deal && frame.ply === shown.ply + 1;
    // After a move of our own there is nothing left to wait for.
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
