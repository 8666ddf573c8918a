import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { HANG, Python } from "./python";

class FakeWorker {
  static all: FakeWorker[] = [];
  wishes: string[] = [];
  terminate = vi.fn();
  onmessage = (_: { data: object }) => {};
  constructor() {
    FakeWorker.all.push(this);
  }
  postMessage({ name }: { name?: string }) {
    if (name) this.wishes.push(name);
  }
}

const latest = () => FakeWorker.all.at(-1) as FakeWorker;
const say = (data: object, worker = latest()) => worker.onmessage({ data });
const answer = (json: string, worker = latest()) =>
  say({ kind: "answer", granted: true, json }, worker);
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

test("a long run of long thinks is not taken for death", async () => {
  const asked = [0, 1, 2, 3].map(() => python.carry("judge", "{}"));
  say({ kind: "ready" });
  for (const ply of asked.keys()) {
    vi.advanceTimersByTime(HANG - 1);
    answer(String(ply));
  }
  vi.advanceTimersByTime(10 * HANG);
  expect((await Promise.all(asked)).map((each) => each.answer)).toEqual([0, 1, 2, 3]);
  expect(FakeWorker.all).toHaveLength(1);
});

test("a hung worker's wish goes to a new one, and its late answer is dropped", async () => {
  say({ kind: "ready" });
  const [hung, asked] = [latest(), python.carry("reply", "{}")];
  vi.advanceTimersByTime(HANG);
  expect(hung.terminate).toHaveBeenCalled();
  answer('"late"', hung);
  say({ kind: "ready" });
  expect(latest().wishes).toEqual(["reply"]);
  answer('"new"');
  expect((await asked).answer).toBe("new");
});

test("a wish that kills two workers is refused, and the next is served", async () => {
  const fatal = python.carry("hint", "{}");
  python.carry("play", "{}");
  for (const _ of [1, 2]) {
    say({ kind: "ready" });
    say({ kind: "broken", cause: "python" });
  }
  await expect(fatal).rejects.toThrow("Your game is safe");
  say({ kind: "ready" });
  expect(latest().wishes).toEqual(["play"]);
});

test("a worker that cannot start is not started again and again", () => {
  say({ kind: "broken", cause: "python" });
  vi.advanceTimersByTime(10 * HANG);
  expect([python.stage.value, FakeWorker.all.length]).toEqual(["unstarted", 1]);
});

test("a stalled download says so, and carries on if bytes come", () => {
  vi.advanceTimersByTime(HANG);
  expect(python.stage.value).toBe("stalled");
  say({ kind: "fetched", share: 0.5 });
  expect([python.stage.value, python.fetched.value]).toEqual(["fetching", 0.5]);
  expect(latest().terminate).not.toHaveBeenCalled();
});
