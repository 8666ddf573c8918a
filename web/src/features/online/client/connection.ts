// A connection to one room. It reconnects by itself, resends unacknowledged messages, and falls
// back to polling if no WebSocket works.

import type { ApiError } from "../../../platform/api/errors";
import { backoff, TIMEOUT } from "../../../platform/api/requests";
import { onWake } from "../../../platform/browser/waking";
import { type Channel, openSocket, startPolling } from "./channels";
import type { Ack, ClientMessage, Hello, StateUpdate } from "./messages.gen";

/** In milliseconds: the idle time between pings, and between tries of a WebSocket while polling. */
const HEARTBEAT = 25_000;
export const PROBE_INTERVAL = 30_000;

export interface Listener {
  onUpdate(update: StateUpdate): void;
  /** The connection was lost. It is retried, unless there is an error that is not "unreachable". */
  onDisconnect(error?: ApiError): void;
  /** The connection is back, and every pending message has been acknowledged. */
  onReconnect(): void;
}

export class Connection {
  private channel: Channel | undefined;
  private polling = false;
  /** Whether the current channel has delivered anything. */
  private heard = false;
  /** A WebSocket that is being tried while polling. */
  private probe: Channel | undefined;
  private probeTimer: ReturnType<typeof setInterval> | undefined;
  private unanswered: { message: ClientMessage; resolve(answer: Ack): void }[] = [];
  private seen = 0;
  private failures = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly closed = new AbortController();

  constructor(
    private readonly hello: Hello,
    private readonly listener: Listener,
  ) {
    const { signal } = this.closed;
    // The server notifies a player whose tab is hidden, so it must hear of each change.
    document.addEventListener("visibilitychange", () => this.look(), { signal });
    // A suspended tab may have missed an update, on a dead socket that still reports itself open.
    onWake(() => this.check(), signal);
    this.connect();
  }

  send(message: ClientMessage): Promise<Ack> {
    return new Promise((resolve) => {
      this.unanswered.push({ message, resolve });
      this.channel?.send(message);
      if (this.channel && this.heard) this.watch();
    });
  }

  /** Reconnects now if disconnected, and otherwise asks for any missed update. */
  check(): void {
    if (!this.channel) this.connect();
    else if (!this.unanswered.length) this.look();
  }

  close(): void {
    this.closed.abort();
    this.drop();
  }

  private look(): void {
    this.send({ do: "look", seen: this.seen, away: document.hidden });
  }

  private connect(polling = false): void {
    this.drop();
    this.polling = polling;
    this.heard = false;
    this.channel = (polling ? startPolling : openSocket)(this.hello, {
      onUpdate: (update) => this.receive(update),
      onFailure: (error) => this.fail(error),
    });
    for (const { message } of this.unanswered) this.channel.send(message);
    if (polling) this.probeTimer = setInterval(() => this.trySocket(), PROBE_INTERVAL);
    this.after(TIMEOUT, () => this.fail());
  }

  private trySocket(): void {
    this.probe?.close();
    this.probe = openSocket(this.hello, {
      onUpdate: () => this.connect(),
      onFailure: () => this.probe?.close(),
    });
  }

  private receive(update: StateUpdate): void {
    this.heard = true;
    if (update.frame) this.seen = update.standing.version;
    if (update.answer) this.unanswered.shift()?.resolve(update.answer);
    this.watch();
    // Count it as recovered only when nothing is pending: a server with a full disk accepts the
    // connection, and then closes it on the first write.
    if (this.failures && !this.unanswered.length) {
      this.failures = 0;
      this.listener.onReconnect();
    }
    this.listener.onUpdate(update);
  }

  private watch(): void {
    if (this.unanswered.length) this.after(TIMEOUT, () => this.fail());
    else this.after(HEARTBEAT, () => this.check());
  }

  private fail(error?: ApiError): void {
    const rejected = error !== undefined && error.kind !== "unreachable";
    // HTTP may work where a socket never did. Its status also says whether a rejection is
    // permanent, as for a dead link, or temporary, as for a full table.
    if (!this.polling && (rejected || (!this.heard && !error))) {
      this.connect(true);
      return;
    }
    this.drop();
    const pause = backoff(this.failures++);
    if (!rejected) this.after(pause, () => this.connect());
    this.listener.onDisconnect(error);
  }

  private drop(): void {
    clearTimeout(this.timer);
    clearInterval(this.probeTimer);
    this.probe?.close();
    this.channel?.close();
    this.channel = this.probe = undefined;
  }

  private after(milliseconds: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, milliseconds);
  }
}
