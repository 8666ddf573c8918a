// A WebSocket to one table, which mends itself. What has had no answer is sent again.

import type { Answer, ClientMessage, CloseMessage, Hello, StateUpdate } from "./messages.gen";

/** In milliseconds: how long an answer may take, and how often a quiet line is tried. */
const RESPONSE_TIMEOUT = 10_000;
const HEARTBEAT = 25_000;
const MAX_BACKOFF = 5_000;

export interface Listener {
  onUpdate(update: StateUpdate): void;
  /** The line is down. It is tried again, unless `farewell` says not to. */
  onDisconnect(closeMessage?: CloseMessage): void;
  /** The line is up again, and all that was waiting has been answered. */
  onReconnect(): void;
}

export class Connection {
  private socket: WebSocket | undefined;
  private unanswered: { message: ClientMessage; resolve(answer: Answer): void }[] = [];
  private seen = 0;
  private failures = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly closed = new AbortController();

  constructor(
    private readonly hello: Hello,
    private readonly listener: Listener,
  ) {
    // A tab that slept may have missed a push, on a socket that only looks alive.
    const options = { signal: this.closed.signal };
    document.addEventListener("visibilitychange", () => document.hidden || this.check(), options);
    for (const event of ["online", "pageshow"]) {
      addEventListener(event, () => this.check(), options);
    }
    this.connect();
  }

  send(message: ClientMessage): Promise<Answer> {
    return new Promise((resolve) => {
      this.unanswered.push({ message, resolve });
      if (this.socket?.readyState !== WebSocket.OPEN) return;
      this.socket.send(JSON.stringify(message));
      this.watch();
    });
  }

  /** Make sure, now, that the line is up and that nothing was missed. */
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
    // A greeting proves too little: a server whose disk is full greets, and then hangs up.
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
      // At random, so that a restarted server is not met by everyone at once.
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
