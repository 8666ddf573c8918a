// Keeps a Python worker alive, and wishes waiting until it can answer them. The table holds no
// state, so a wish that a dead worker left unanswered is just put to the next one.

import { signal } from "@preact/signals";
import type { Carried } from "../api/transport";
import type { FromWorker, ToWorker } from "./messages";

export type Stage = "fetching" | "stalled" | "starting" | "ready" | "unfetched" | "unstarted";

/** Milliseconds without a byte, after which a retry is offered. The download goes on. */
const STALL = 20_000;
/**
 * Milliseconds for one wish, some fifty times the longest think. Death is seen at once, by the
 * worker's lock. This is for a worker that hangs, and for plain http, which has no locks.
 */
export const HANG = 60_000;
const MOST_DEATHS = 2;

interface Waiting {
  name: string;
  json: string;
  deaths: number;
  resolve(answer: Carried): void;
  reject(error: Error): void;
}

export class Python {
  readonly stage = signal<Stage>("fetching");
  /** The share of its bytes that have come. */
  readonly fetched = signal(0);

  private worker: Worker | undefined;
  private readonly queue: Waiting[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly folder: string,
    private readonly sizes: Record<string, number>,
  ) {}

  /** Start a worker, in place of any other. */
  start(): void {
    this.stop();
    this.fetched.value = 0;
    this.awaitBytes();
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const lock = `stonetable.python.${Math.random()}`;
    const died = (stage: Stage) => worker === this.worker && this.bury(stage);
    worker.onerror = () => died("unfetched");
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.kind === "alive") navigator.locks.request(lock, () => died("unstarted"));
      else if (data.kind === "broken") died(data.cause === "download" ? "unfetched" : "unstarted");
      else if (worker === this.worker) this.hear(data);
    };
    this.worker = worker;
    this.post({ kind: "start", folder: this.folder, sizes: this.sizes, lock });
  }

  carry(name: string, json: string): Promise<Carried> {
    return new Promise((resolve, reject) => {
      if (this.queue.push({ name, json, deaths: 0, resolve, reject }) === 1) this.sendNext();
    });
  }

  private hear(message: FromWorker): void {
    if (message.kind === "fetched") {
      if (this.stage.value === "ready") return;
      this.fetched.value = message.share;
      this.awaitBytes();
      return;
    }
    if (message.kind === "answer") {
      this.queue.shift()?.resolve({ granted: message.granted, answer: JSON.parse(message.json) });
    }
    this.stage.value = "ready";
    this.sendNext();
  }

  private awaitBytes(): void {
    clearTimeout(this.timer);
    this.stage.value = this.fetched.value < 1 ? "fetching" : "starting";
    this.timer = setTimeout(
      () => {
        this.stage.value = "stalled";
      },
      this.fetched.value < 1 ? STALL : HANG,
    );
  }

  /** One at a time, so that the clock runs on a single think however many are waiting. */
  private sendNext(): void {
    if (this.stage.value !== "ready") return;
    clearTimeout(this.timer);
    const [next] = this.queue;
    if (!next) return;
    this.timer = setTimeout(() => this.bury("unstarted"), HANG);
    this.post({ kind: "wish", name: next.name, json: next.json });
  }

  /** A worker that had started is replaced. One that never did waits, at `stage`, for a retry. */
  private bury(stage: Stage): void {
    if (this.stage.value !== "ready") {
      this.stop();
      this.stage.value = stage;
      return;
    }
    const [unanswered] = this.queue;
    if (unanswered && ++unanswered.deaths >= MOST_DEATHS) {
      this.queue.shift();
      unanswered.reject(new Error("The game's engine failed on that. Your game is safe."));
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
