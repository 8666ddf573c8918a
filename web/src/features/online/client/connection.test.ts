import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { POLL_INTERVAL } from "./channels";
import { Connection, PROBE_INTERVAL } from "./connection";
import { DONE, FakeSocket } from "./fakeServer";

const HELLO = { room: "room", token: "token" };
const MOVE = { do: "move", round: 1, ply: 0, move: "1@a1" } as const;
const UPDATE = { standing: { version: 2 } };

const emit = (message: object) => FakeSocket.latest.emit(message);
const accept = () => FakeSocket.latest.accept();
/** Runs the next timer, and returns its delay in milliseconds. */
function wait() {
  const start = Date.now();
  vi.advanceTimersToNextTimer();
  return Date.now() - start;
}

const listener = { onUpdate: vi.fn(), onDisconnect: vi.fn(), onReconnect: vi.fn() };
const server = vi.fn();
const respond = (body: object, status = 200) => ({
  ok: status === 200,
  status,
  text: async () => JSON.stringify(body),
});
let connection: Connection;

beforeEach(() => {
  vi.useFakeTimers();
  vi.clearAllMocks();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("location", { href: "http://localhost/" });
  vi.stubGlobal("fetch", server);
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

test.each([
  [429, "failed"],
  [404, "missing"],
])("a connection rejected with %i is retried only on request", async (status, kind) => {
  server.mockResolvedValue(respond({ error: "No." }, status));
  emit({ error: "No.", retry: false });
  await vi.advanceTimersByTimeAsync(0);
  expect(listener.onDisconnect).toHaveBeenCalledWith(expect.objectContaining({ kind }));
  expect(vi.getTimerCount()).toBe(0);
  connection.check();
  accept();
  expect(listener.onReconnect).toHaveBeenCalledOnce();
});

test("it polls while no socket opens, and stops polling once one does", async () => {
  server.mockImplementation(async (_, { body }) =>
    respond({ ...UPDATE, answer: JSON.parse(body).message && DONE }),
  );
  connection.close();
  connection = new Connection(HELLO, listener);
  const answer = connection.send(MOVE);
  await vi.advanceTimersByTimeAsync(5_000);
  expect(await answer).toEqual(DONE);
  await vi.advanceTimersByTimeAsync(PROBE_INTERVAL);
  expect(server.mock.calls.length).toBeGreaterThan(10);
  expect(listener.onDisconnect).not.toHaveBeenCalled();

  accept();
  accept();
  server.mockClear();
  await vi.advanceTimersByTimeAsync(3 * POLL_INTERVAL);
  expect(server).not.toHaveBeenCalled();
});
