import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { retryable } from "./errors";
import { postJson } from "./http";
import {
  abandonRequests,
  GIVE_UP,
  LINGER,
  retrying,
  SLOW,
  send,
  TIMEOUT,
  waiting,
} from "./requests";

const server = vi.fn();
const pass = (milliseconds: number) => vi.advanceTimersByTimeAsync(milliseconds);
const request = (background = false) =>
  send((timeout) => postJson("api", {}, timeout), { background }).catch((error) => error);

/** A server that answers after a delay, unless the request is aborted first. */
const answers =
  (status: number, text: string, delay = 0) =>
  (_: string, { signal }: { signal: AbortSignal }) =>
    new Promise((resolve, reject) => {
      setTimeout(() => resolve({ ok: status === 200, status, text: async () => text }), delay);
      signal.onabort = reject;
    });

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("fetch", server.mockReset());
});
afterEach(() => {
  abandonRequests();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a quick answer shows nothing, and a slow one shows within half a second", async () => {
  const shown: boolean[] = [];
  const stop = waiting.subscribe((value) => shown.push(value));
  server.mockImplementation(answers(200, "1", SLOW - 1));
  request();
  await pass(1_000);
  expect(shown).toEqual([false]);

  server.mockImplementation(answers(200, "1", SLOW + 1));
  request();
  await pass(499);
  expect(shown).toEqual([false, true]);
  await pass(LINGER);
  expect(shown).toEqual([false, true, false]);
  stop();
});

test("a request times out, and the next attempt is given longer", async () => {
  server.mockImplementation(answers(200, "1", 1.5 * TIMEOUT));
  const outcome = request();
  await pass(TIMEOUT + 1);
  expect(retrying.value).toBeTruthy();
  await pass(2 * TIMEOUT);
  expect([await outcome, retrying.value, server.mock.calls.length]).toEqual([1, undefined, 2]);
});

test.each([
  [503, '{"error": "Busy."}'],
  [502, "<h1>Bad gateway</h1>"],
  [200, "<h1>Sign in to the Wi-Fi</h1>"],
])("%i %s is retried with back-off, and in the end fails", async (status, text) => {
  server.mockImplementation(answers(status, text));
  const outcome = request();
  await pass(GIVE_UP + 20_000);
  expect(retryable(await outcome, () => {}).retry).toBeDefined();
  expect(server.mock.calls.length).toBeGreaterThan(10);
  expect(server.mock.calls.length).toBeLessThan(35);
  expect(waiting.value).toBe(false);
});

test.each([
  [400, false],
  [404, false],
  [413, false],
  [429, true],
  [500, true],
])("%i is not retried, and whether Try again is offered is %s", async (status, offered) => {
  server.mockImplementation(answers(status, '{"error": "No."}'));
  const outcome = request();
  await pass(GIVE_UP);
  const { message, retry } = retryable(await outcome, () => {});
  expect([message, retry !== undefined, server.mock.calls.length]).toEqual(["No.", offered, 1]);
});

test("leaving the screen ends its retries and its sign of waiting", async () => {
  server.mockImplementation(answers(503, "{}", 1_000));
  const outcome = request();
  await pass(500);
  abandonRequests();
  expect(waiting.value).toBe(false);
  await pass(GIVE_UP);
  expect([(await outcome).name, server.mock.calls.length]).toEqual(["AbortError", 1]);
});

test("a background request is unseen, and is tried once", async () => {
  server.mockImplementation(answers(503, "{}", 1_000));
  const outcome = request(true);
  await pass(900);
  expect(waiting.value).toBe(false);
  await pass(GIVE_UP);
  expect([(await outcome).kind, server.mock.calls.length]).toEqual(["unreachable", 1]);
});
