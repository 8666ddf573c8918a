import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Line } from "./connection";

class FakeSocket {
  static OPEN = 1;
  static all: FakeSocket[] = [];
  readyState = 0;
  sent: unknown[] = [];
  onopen = () => {};
  onmessage = (_: { data: string }) => {};
  constructor() {
    FakeSocket.all.push(this);
  }
  send(text: string) {
    this.sent.push(JSON.parse(text));
  }
  close() {}
}

const HELLO = { room: "room", token: "token" };
const MOVE = { do: "move", round: 1, ply: 0, move: "1@a1" } as const;
const NEWS = { standing: { version: 2 } };
const DONE = { verdict: "done", why: "" };

const latest = () => FakeSocket.all.at(-1) as FakeSocket;
const say = (message: object) => latest().onmessage({ data: JSON.stringify(message) });
function greet() {
  latest().readyState = FakeSocket.OPEN;
  latest().onopen();
  say(NEWS);
}
/** Runs the next timer, and gives the milliseconds that it took. */
function wait() {
  const start = Date.now();
  vi.advanceTimersToNextTimer();
  return Date.now() - start;
}

const listener = { hear: vi.fn(), lose: vi.fn(), mend: vi.fn() };
let line: Line;

beforeEach(() => {
  vi.useFakeTimers();
  vi.clearAllMocks();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("location", { href: "http://localhost/" });
  FakeSocket.all = [];
  line = new Line(HELLO, listener);
  greet();
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a server that greets but cannot commit is tried less and less, until it can", async () => {
  const answer = line.send(MOVE);
  const pauses = Array.from({ length: 10 }, () => {
    say({ error: "The disk is full.", retry: true });
    const pause = wait();
    greet();
    return pause;
  });
  expect(pauses.at(-1)).toBeGreaterThan(2_000);
  expect(listener.mend).not.toHaveBeenCalled();
  say({ ...NEWS, answer: DONE });
  expect(await answer).toEqual(DONE);
  expect(listener.mend).toHaveBeenCalledOnce();
});

test("a socket that only looks alive is given up, and its move is sent on the next", () => {
  line.send(MOVE);
  wait();
  wait();
  greet();
  expect(FakeSocket.all.map(({ sent }) => sent)).toEqual(Array(2).fill([HELLO, MOVE]));
});

test("a line that was turned away waits to be told to try again", () => {
  say({ error: "This table is full.", retry: false });
  expect(vi.getTimerCount()).toBe(0);
  line.check();
  greet();
  expect(listener.mend).toHaveBeenCalledOnce();
});
