import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { HANG_TIMEOUT, Python } from "./python";

class FakeWorker {
  static all: FakeWorker[] = [];
  requests: string[] = [];
  wasmGc?: boolean;
  terminate = vi.fn();
  onmessage = (_: { data: object }) => {};
  constructor() {
    FakeWorker.all.push(this);
  }
  postMessage({ name, wasmGc }: { name?: string; wasmGc?: boolean }) {
    this.wasmGc ??= wasmGc;
    if (name) this.requests.push(name);
  }
}

const latest = () => FakeWorker.all.at(-1) as FakeWorker;
const emit = (data: object, worker = latest()) => worker.onmessage({ data });
const respond = (json: string, worker = latest()) =>
  emit({ kind: "response", ok: true, json }, worker);
let python: Python;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("Worker", FakeWorker);
  FakeWorker.all = [];
  python = new Python("", {});
  python.start();
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each([
  ["iPhone", 5, false],
  ["Macintosh", 5, false],
  ["Macintosh", 0, true],
  ["Android", 5, true],
])("the worker on %s with %i touch points may use wasm-gc: %s", (userAgent, touches, allowed) => {
  vi.stubGlobal("navigator", { userAgent, maxTouchPoints: touches });
  python.start();
  expect(latest().wasmGc).toBe(allowed);
});

test("several slow requests in a row do not trigger the hang timeout", async () => {
  const pending = [0, 1, 2, 3].map(() => python.call("judge", "{}"));
  emit({ kind: "ready" });
  for (const ply of pending.keys()) {
    vi.advanceTimersByTime(HANG_TIMEOUT - 1);
    respond(String(ply));
  }
  vi.advanceTimersByTime(10 * HANG_TIMEOUT);
  expect(await Promise.all(pending)).toEqual([0, 1, 2, 3]);
  expect(FakeWorker.all).toHaveLength(1);
});

test("a hung worker's request is retried on a new one, and its late response is ignored", async () => {
  emit({ kind: "ready" });
  const [hung, pending] = [latest(), python.call("reply", "{}")];
  vi.advanceTimersByTime(HANG_TIMEOUT);
  expect(hung.terminate).toHaveBeenCalled();
  respond('"late"', hung);
  emit({ kind: "ready" });
  expect(latest().requests).toEqual(["reply"]);
  respond('"new"');
  expect(await pending).toBe("new");
});

test("a request that crashes two workers fails, and the next one is sent", async () => {
  const fatal = python.call("hint", "{}");
  python.call("play", "{}");
  for (const _ of [1, 2]) {
    emit({ kind: "ready" });
    emit({ kind: "failed", cause: "python" });
  }
  await expect(fatal).rejects.toThrow("Your game is safe");
  emit({ kind: "ready" });
  expect(latest().requests).toEqual(["play"]);
});

test("a worker that cannot start is not started again and again", () => {
  emit({ kind: "failed", cause: "python" });
  vi.advanceTimersByTime(10 * HANG_TIMEOUT);
  expect([python.status.value, FakeWorker.all.length]).toEqual(["startFailed", 1]);
});

test("a stalled download is reported, and recovers when bytes arrive", () => {
  vi.advanceTimersByTime(HANG_TIMEOUT);
  expect(python.status.value).toBe("stalled");
  emit({ kind: "fetched", share: 0.5 });
  expect([python.status.value, python.fetched.value]).toEqual(["fetching", 0.5]);
  expect(latest().terminate).not.toHaveBeenCalled();
});
