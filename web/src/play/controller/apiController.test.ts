// @vitest-environment happy-dom

import { signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { GIVE_UP, retrying, SLOW, TIMEOUT, waiting } from "../../platform/api/requests";
import { callApi } from "../../platform/api/transport";
import { FakeTransport, fakeFrame } from "../../platform/testing/fakeTransport";
import { ApiController } from "./apiController";

let api: FakeTransport;
let games = 0;
let game: string;
let opened: Table[];

class Table extends ApiController {
  actions = signal({ undo: () => this.sendForPlayer(() => callApi("undo", {})) });
  saved = [];

  constructor() {
    super();
    opened.push(this);
    this.send(() => callApi("look", {}));
  }

  play = (move) => this.sendMove(move, () => callApi("play", { move }));
  proceed = () => this.sendForOpponent(() => callApi("reply", {}));
  gameId = () => game;
  save = ({ frame }) => this.saved.push([frame.ply, this.frame.value?.ply]);
}

const answer = (name, ply) => api.request(name).answer({ frame: fakeFrame(ply) });

async function open(ply = 0) {
  const table = new Table();
  await answer("look", ply);
  return table;
}

beforeEach(() => {
  vi.useFakeTimers();
  [api, game, opened] = [new FakeTransport(), `game${games++}`, []];
});
afterEach(() => {
  for (const table of opened) table.close();
});

test("a response is saved before it is shown, and the reply is asked for once", async () => {
  const table = await open();
  table.proceed();
  table.play("a");
  await answer("play", 1);
  expect(table.saved.at(-1)).toEqual([1, 0]);
  table.proceed();
  table.proceed();
  expect(api.waiting).toEqual(["reply"]);
});

test("an unanswered move locks out a second move and an undo", async () => {
  const table = await open();
  table.play("a");
  table.play("b");
  table.actions.value.undo();
  expect(api.waiting).toEqual(["play"]);
  expect(table.pending.value).toEqual({ what: "move", move: "a", slow: false });
  vi.advanceTimersByTime(SLOW);
  expect(table.pending.value.slow).toBe(true);
});

test("an undo supersedes the reply, which is neither shown nor saved when it comes", async () => {
  const table = await open(1);
  table.proceed();
  table.actions.value.undo();
  await answer("undo", 0);
  await answer("reply", 2);
  expect([table.frame.value.ply, table.saved.length]).toEqual([0, 2]);
});

test("a slow server is waited for, and a busy one is asked again", async () => {
  const table = new Table();
  await vi.advanceTimersByTimeAsync(TIMEOUT - 1);
  await answer("look", 0);
  table.play("a");
  await api.request("play").fail("unreachable", "The server is busy.");
  await vi.advanceTimersByTimeAsync(500);
  expect(retrying.value).toBe("The server is busy.");
  await answer("play", 1);
  await vi.advanceTimersByTimeAsync(500);
  expect(api.sent.map(({ name }) => name)).toEqual(["look", "play", "play"]);
  expect([table.frame.value.ply, table.pending.value, waiting.value]).toEqual([
    1,
    undefined,
    false,
  ]);
});

test("a move that never gets through stays locked, and is sent again when the device wakes", async () => {
  const table = await open();
  table.play("a");
  await vi.advanceTimersByTimeAsync(3 * GIVE_UP);
  expect([api.waiting, table.pending.value.move]).toEqual([[], "a"]);
  dispatchEvent(new Event("online"));
  await answer("play", 1);
  expect([table.error.value, table.pending.value]).toEqual([undefined, undefined]);
});

test("a move left unanswered is played on return, unless the game has moved on", async () => {
  const first = await open();
  first.play("a");
  first.close();
  await answer("play", 1);
  expect(first.saved).toHaveLength(1);

  const second = await open(0);
  expect(api.request("play").body).toEqual({ move: "a" });
  second.close();
  await api.request("play").fail("failed");
  await open(2);
  await open(0);
  expect(api.waiting).toEqual([]);
});

test.each([
  ["refused", false],
  ["failed", true],
])("a move that is %s unlocks the board", async (kind, canRetry) => {
  const table = await open();
  table.play("a");
  await api.request("play").fail(kind);
  await vi.advanceTimersByTimeAsync(GIVE_UP);
  expect([api.waiting, table.pending.value]).toEqual([[], undefined]);
  expect(Boolean(table.error.value.retry)).toBe(canRetry);
});
