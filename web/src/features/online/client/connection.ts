// A WebSocket to one room. It reconnects by itself, and resends unacknowledged messages.

import type { Ack, ClientMessage, CloseMessage, Hello, StateUpdate } from "./messages.gen";

/**
 * In milliseconds: the wait for a response, the idle time between pings, and the longest backoff.
 */
const RESPONSE_TIMEOUT = 10_000;
const HEARTBEAT = 25_000;
const MAX_BACKOFF = 5_000;

export interface Listener {
  onUpdate(update: StateUpdate): void;
  /** The connection was lost. It is retried, unless `closeMessage` says not to. */
  onDisconnect(closeMessage?: CloseMessage): void;
  /** The connection is back, and every pending message has been acknowledged. */
  onReconnect(): void;
}

export class Connection {
  private socket: WebSocket | undefined;
  private unanswered: { message: ClientMessage; resolve(answer: Ack): void }[] = [];
  private seen = 0;
  private failures = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly closed = new AbortController();

  constructor(
    private readonly hello: Hello,
    private readonly listener: Listener,
  ) {
    // A suspended tab may have missed an update, on a dead socket that still reports itself open.
    const options = { signal: this.closed.signal };
    document.addEventListener("visibilitychange", () => document.hidden || this.check(), options);
    for (const event of ["online", "pageshow"]) {
      addEventListener(event, () => this.check(), options);
    }
    this.connect();
  }

  send(message: ClientMessage): Promise<Ack> {
    return new Promise((resolve) => {
      this.unanswered.push({ message, resolve });
      if (this.socket?.readyState !== WebSocket.OPEN) return;
      this.socket.send(JSON.stringify(message));
      this.watch();
    });
  }

  /** Reconnects now if disconnected, and otherwise asks for any missed update. */
  check(): void {
    if (!this.socket) this.connect();
    else if (!this.unanswered.length) this.send({ do: "look", seen: this.seen });
  }

  close(): void {
    this.closed.abort();
    this.drop();
  }

  private connect(): void {
    const address = new URL("api/online/table", location.href);
    const socket = new WebSocket(address.href.replace(/^http/, "ws"));
    this.socket = socket;
    socket.onopen = () => {
      for (const message of [this.hello, ...this.unanswered.map(({ message }) => message)]) {
        socket.send(JSON.stringify(message));
      }
    };
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = () => this.fail();
    this.after(RESPONSE_TIMEOUT, () => this.fail());
  }

  private receive(message: StateUpdate | CloseMessage): void {
    if ("error" in message) {
      this.fail(message);
      return;
    }
    if (message.frame) this.seen = message.standing.version;
    if (message.answer) this.unanswered.shift()?.resolve(message.answer);
    this.watch();
    // Count it as recovered only when nothing is pending: a server with a full disk accepts the
    // connection, and then closes it on the first write.
    if (this.failures && !this.unanswered.length) {
      this.failures = 0;
      this.listener.onReconnect();
    }
    this.listener.onUpdate(message);
  }

  private watch(): void {
    if (this.unanswered.length) this.after(RESPONSE_TIMEOUT, () => this.fail());
    else this.after(HEARTBEAT, () => this.check());
  }

  private fail(closeMessage?: CloseMessage): void {
    this.drop();
    const pause = Math.min(MAX_BACKOFF, 400 * 1.5 ** this.failures++);
    if (!closeMessage || closeMessage.retry) {
      // Add jitter, so that clients do not all reconnect at once after a server restart.
      this.after(pause * (0.5 + Math.random() / 2), () => this.connect());
    }
    this.listener.onDisconnect(closeMessage);
  }

  private drop(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = undefined;
  }

  private after(milliseconds: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, milliseconds);
  }
}
