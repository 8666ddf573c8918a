// Runs the Pyodide worker and queues requests until it is ready. The API is stateless, so if the
// worker crashes, the request is retried once on a new worker.

import { signal } from "@preact/signals";
import { ApiError } from "../api/errors";
import { isIos } from "../browser/device";
import type { FromWorker, ToWorker } from "./messages";

export type Status =
  "fetching" | "stalled" | "starting" | "ready" | "downloadFailed" | "startFailed";

/** Milliseconds without progress before a retry is offered. The download continues meanwhile. */
const STALL_TIMEOUT = 20_000;
/**
 * The time limit for one request in milliseconds, about fifty times the longest search. A crash is
 * detected at once through the worker's lock. This catches hangs, and crashes on plain HTTP, which
 * has no Web Locks.
 */
export const HANG_TIMEOUT = 60_000;
const MAX_CRASHES = 2;

interface QueuedRequest {
  name: string;
  json: string;
  crashes: number;
  resolve(response: unknown): void;
  reject(error: Error): void;
}

export class Python {
  readonly status = signal<Status>("fetching");
  /** Download progress, from 0 to 1. */
  readonly fetched = signal(0);

  private worker: Worker | undefined;
  private readonly queue: QueuedRequest[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly folder: string,
    private readonly sizes: Record<string, number>,
    /** Whether a worker that crashes is replaced. If not, its requests fail as "unreachable". */
    private readonly restarts = true,
  ) {}

  /** Starts a worker, replacing any current one. */
  start(): void {
    this.stop();
    this.fetched.value = 0;
    this.awaitBytes();
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const lock = `stonetable.python.${Math.random()}`;
    const crashed = (status: Status) => worker === this.worker && this.handleCrash(status);
    worker.onerror = () => crashed("downloadFailed");
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.kind === "alive") navigator.locks.request(lock, () => crashed("startFailed"));
      else if (data.kind === "failed")
        crashed(data.cause === "download" ? "downloadFailed" : "startFailed");
      else if (worker === this.worker) this.receive(data);
    };
    this.worker = worker;
    this.post({ kind: "start", folder: this.folder, sizes: this.sizes, lock, wasmGc: !isIos() });
  }

  /** Returns the response, or throws an `ApiError`. */
  call(name: string, json: string): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.queue.push({ name, json, crashes: 0, resolve, reject }) === 1) this.sendNext();
    });
  }

  private receive(message: FromWorker): void {
    if (message.kind === "fetched") {
      if (this.status.value === "ready") return;
      this.fetched.value = message.share;
      this.awaitBytes();
      return;
    }
    if (message.kind === "response") {
      const [request, body] = [this.queue.shift(), JSON.parse(message.json)];
      if (message.ok) request?.resolve(body);
      else request?.reject(new ApiError(body.error, body.kind));
    }
    this.status.value = "ready";
    this.sendNext();
  }

  private awaitBytes(): void {
    clearTimeout(this.timer);
    this.status.value = this.fetched.value < 1 ? "fetching" : "starting";
    this.timer = setTimeout(
      () => {
        this.status.value = "stalled";
      },
      this.fetched.value < 1 ? STALL_TIMEOUT : HANG_TIMEOUT,
    );
  }

  /** Sends one request at a time, so that the timeout does not count time spent in the queue. */
  private sendNext(): void {
    if (this.status.value !== "ready") return;
    clearTimeout(this.timer);
    const [next] = this.queue;
    if (!next) return;
    this.timer = setTimeout(() => this.handleCrash("startFailed"), HANG_TIMEOUT);
    this.post({ kind: "request", name: next.name, json: next.json });
  }

  /**
   * Restarts a worker that had been running. If it never started, sets `status` and waits for a
   * retry.
   */
  private handleCrash(status: Status): void {
    if (this.status.value !== "ready" || !this.restarts) {
      this.stop();
      this.status.value = status;
      for (const { reject } of this.restarts ? [] : this.queue.splice(0))
        reject(new ApiError("The game's engine stopped.", "unreachable"));
      return;
    }
    const [unanswered] = this.queue;
    if (unanswered && ++unanswered.crashes >= MAX_CRASHES) {
      this.queue.shift();
      unanswered.reject(new ApiError("Sorry, something went wrong. Your game is safe.", "failed"));
    }
    this.start();
  }

  private stop(): void {
    clearTimeout(this.timer);
    this.worker?.terminate();
    this.worker = undefined;
  }

  private post(message: ToWorker): void {
    this.worker?.postMessage(message);
  }
}
