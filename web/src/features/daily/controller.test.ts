// @vitest-environment happy-dom

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { notices } from "../../platform/browser/notices";
import { FakeTransport, fakeFrame, flush } from "../../platform/testing/fakeTransport";
import { dayOf } from "../../saves/days";
import { DailyController } from "./controller";

vi.mock("./today");

let api: FakeTransport;
let daily: DailyController;
const entry = dayOf("coterie", 3);

const savedAfter = (line) => JSON.stringify({ format: 1, day: 3, begun: 3, line });
const answer = (line) =>
  api.request("daily").answer({ saved: savedAfter(line), frame: fakeFrame(line.length) });

beforeEach(async () => {
  localStorage.clear();
  notices.value = [];
  api = new FakeTransport();
  daily = new DailyController("coterie", 3);
  await answer("");
});
afterEach(() => daily.close());

test("a move is stored at once, and its reply is fetched early but stored only when due", async () => {
  daily.play("a");
  await answer("a");
  expect(api.request("daily").body.step).toEqual({ ply: 1, move: null });
  await answer("ab");
  expect(entry.read().line).toBe("a");
  daily.proceed();
  await flush();
  expect([entry.read().line, daily.frame.value.ply, api.waiting]).toEqual(["ab", 2, []]);
});

test("a move that another tab got ahead of is not played, and the player is told", async () => {
  daily.play("x");
  entry.writeText(savedAfter("ab"));
  await answer("x");
  expect(api.request("daily").body).toMatchObject({ saved: savedAfter("ab"), step: undefined });
  await answer("ab");
  expect([entry.read().line, notices.value.length]).toEqual(["ab", 1]);
});

test("an early reply is not stored over the moves of another tab", async () => {
  daily.play("a");
  await answer("a");
  await answer("ab");
  entry.writeText(savedAfter("abcd"));
  daily.proceed();
  await flush();
  expect(entry.read().line).toBe("abcd");
  expect(api.request("daily").body.saved).toBe(savedAfter("abcd"));
});

test("a move in another tab is shown here", async () => {
  entry.writeText(savedAfter("ab"));
  dispatchEvent(new StorageEvent("storage", { key: `stonetable.${entry.key}` }));
  await answer("ab");
  expect(daily.frame.value.ply).toBe(2);
});
