import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Connection } from "./connection";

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
const UPDATE = { standing: { version: 2 } };
const DONE = { verdict: "done", why: "" };

const latest = () => FakeSocket.all.at(-1) as FakeSocket;
const emit = (message: object) => latest().onmessage({ data: JSON.stringify(message) });
function accept() {
  latest().readyState = FakeSocket.OPEN;
  latest().onopen();
  emit(UPDATE);
}
/** Runs the next timer, and returns its delay in milliseconds. */
function wait() {
  const start = Date.now();
  vi.advanceTimersToNextTimer();
  return Date.now() - start;
}

const listener = { onUpdate: vi.fn(), onDisconnect: vi.fn(), onReconnect: vi.fn() };
let connection: Connection;

beforeEach(() => {
  vi.useFakeTimers();
  vi.clearAllMocks();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("location", { href: "http://localhost/" });
  FakeSocket.all = [];
  connection = new Connection(HELLO, listener);
  accept();
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("reconnection backs off while the server accepts connections but cannot commit", async () => {
  const answer = connection.send(MOVE);
  const pauses = Array.from({ length: 10 }, () => {
    emit({ error: "The disk is full.", retry: true });
    const pause = wait();
    accept();
    return pause;
  });
  expect(pauses.at(-1)).toBeGreaterThan(2_000);
  expect(listener.onReconnect).not.toHaveBeenCalled();
  emit({ ...UPDATE, answer: DONE });
  expect(await answer).toEqual(DONE);
  expect(listener.onReconnect).toHaveBeenCalledOnce();
});

test("an unresponsive socket is replaced, and its move is resent", () => {
  connection.send(MOVE);
  wait();
  wait();
  accept();
  expect(FakeSocket.all.map(({ sent }) => sent)).toEqual(Array(2).fill([HELLO, MOVE]));
});

test("a rejected connection is retried only on request", () => {
  emit({ error: "This table is full.", retry: false });
  expect(vi.getTimerCount()).toBe(0);
  connection.check();
  accept();
  expect(listener.onReconnect).toHaveBeenCalledOnce();
});
