// @vitest-environment happy-dom

import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Frame } from "../../../platform/api/messages.gen";
import { SLOW } from "../../../platform/api/requests";
import { fakeFrame } from "../../../platform/testing/fakeTransport";
import { listGames } from "../../../saves/games";
import { holdSeat } from "../../../saves/seats";
import { OnlineController } from "./controller";
import { deliverUnsent, unsentIn } from "./delivery";
import { DONE, FakeSocket, roomState, SEAT } from "./fakeServer";
import type { RoomState } from "./messages.gen";
import { readRooms, rooms } from "./openRooms";
import { http, noticeTexts, pass, setHidden } from "./testSetup";

const MOVE = { do: "move", round: 1, ply: 0, take_backs: 0, move: "1@a1" };
const ENDING = { winner: "jade", mood: "win", headline: "", verdict: "" } as Frame["ending"];

let table: OnlineController;

const sent = () => FakeSocket.latest.sent.filter((each) => each.do && each.do !== "look");

function stateOfRoom() {
  readRooms();
  return rooms.value[0]?.state;
}

function at(ply: number, changes: Partial<RoomState> = {}, frame: Partial<Frame> = {}) {
  const standing = roomState({ ply, version: ply + 2, ...changes });
  return { standing, frame: fakeFrame(ply, frame) };
}

function sit(update = at(0)) {
  table = new OnlineController(SEAT);
  FakeSocket.latest.accept(update);
  table.proceed();
}

/** Drops the socket and every request, for long enough that the table says so. */
async function goDown(outage: typeof http.outage = "cut") {
  http.outage = outage;
  FakeSocket.latest.onclose?.();
  await pass(8_000);
}

async function comeBack(update = at(0)) {
  http.outage = undefined;
  const tried = FakeSocket.all.length;
  for (let step = 0; step < 100 && FakeSocket.all.length === tried; step++) {
    await vi.advanceTimersToNextTimerAsync();
  }
  FakeSocket.latest.accept(update);
}

beforeEach(() => {
  holdSeat(SEAT);
  http.serveRooms({});
  sit();
});
afterEach(() => {
  localStorage.clear();
  table.close();
});

test("an unanswered move locks the table, and is stored until it is answered", async () => {
  table.play("1@a1");
  table.play("2@b2");
  table.resign();
  await pass(SLOW);
  expect(table.pending.value).toEqual({ what: "move", move: "1@a1", slow: true });
  expect([sent(), unsentIn(SEAT.room)]).toEqual([[MOVE], [MOVE]]);
  FakeSocket.latest.update({ ...at(1), answer: DONE });
  await pass();
  expect([table.pending.value, table.frame.value?.ply]).toEqual([undefined, 1]);
  expect(unsentIn(SEAT.room)).toEqual([]);
});

test("a refused move unlocks the table and gives the reason", async () => {
  table.play("1@a1");
  FakeSocket.latest.update({ ...at(0), answer: { verdict: "refused", why: "Not your turn." } });
  await pass();
  expect([table.pending.value, unsentIn(SEAT.room)]).toEqual([undefined, []]);
  expect(noticeTexts()).toEqual(["Not your turn."]);
});

test("a brief outage is not shown", async () => {
  FakeSocket.latest.onclose?.();
  await pass(600);
  expect(table.error.value).toBeUndefined();
  FakeSocket.latest.accept(at(0));
  await pass(5_000);
  expect(table.error.value).toBeUndefined();
});

test.each(["cut", 502, 503, 504, 520, 521, 522, 524, 530] as const)(
  "while the server is down (%s) the table keeps a move, and goes on when it is back",
  async (outage) => {
    await goDown(outage);
    table.play("1@a1");
    await pass(60_000);
    expect(table.error.value?.automatic).toBe(true);
    expect(table.pending.value?.what).toBe("move");
    await comeBack();
    expect(sent()).toEqual([MOVE]);
    FakeSocket.latest.update({ ...at(1), answer: DONE });
    await pass();
    expect([table.error.value, table.pending.value, noticeTexts()]).toEqual([
      undefined,
      undefined,
      [],
    ]);
    expect(table.reconnections.value).toBe(1);
  },
);

const ACTIONS: [string, (controller: OnlineController) => unknown][] = [
  ["move", (it) => it.play("1@a1")],
  ["resign", (it) => it.resign()],
  ["rename", (it) => it.rename("Cy")],
  ["rematch", (it) => it.rematch(true)],
  ["call_off", (it) => it.callOff()],
  ["ask_take_back", (it) => it.askTakeBack(true)],
  ["answer_take_back", (it) => it.answerTakeBack(true)],
];

test.each(ACTIONS)("%s, made during an outage, is sent after a reload", async (kind, act) => {
  await goDown();
  act(table);
  table.close();
  await pass();
  sit();
  expect(sent().map((each) => each.do)).toEqual([kind]);
  expect(table.pending.value?.what).toBe({ move: "move", resign: "resignation" }[kind]);
  expect(table.unanswered.value).toHaveLength(1);
  FakeSocket.latest.update({ ...at(0), answer: DONE });
  await pass();
  expect([unsentIn(SEAT.room), table.unanswered.value]).toEqual([[], []]);
});

test.each(ACTIONS)(
  "%s, made during an outage, is delivered from another screen",
  async (kind, act) => {
    await goDown();
    act(table);
    table.close();
    await pass(5_000);
    expect(stateOfRoom()).toBe(kind === "rename" ? "yours" : "sending");
    http.routes.poll = () => ({
      standing: roomState({ version: 3, status: "theirs" }),
      answer: DONE,
    });
    http.outage = undefined;
    await pass(60_000);
    expect(http.received("poll")).toMatchObject([{ ...SEAT, away: true, message: { do: kind } }]);
    expect(stateOfRoom()).toBe("theirs");
  },
);

test("a late refusal is reported on whatever screen the player is on", async () => {
  table.rename("You");
  http.routes.poll = () => ({
    standing: roomState(),
    answer: { verdict: "refused", why: "Taken." },
  });
  table.close();
  await pass();
  expect(noticeTexts()).toEqual([expect.stringContaining("Taken.")]);
  expect(unsentIn(SEAT.room)).toEqual([]);
});

test("an outbox stored by an earlier release is delivered", async () => {
  table.close();
  const room = "0".repeat(32);
  holdSeat({ room, token: "old" });
  const sample = readFileSync(`${import.meta.dirname}/../../../../../tests/frozen/outbox-1.json`);
  localStorage.setItem("stonetable.cache.outbox", String(sample));
  http.routes.poll = () => ({ standing: roomState(), answer: DONE });
  await deliverUnsent();
  expect(http.received("poll")).toMatchObject([{ room, message: { do: "resign", round: 1 } }]);
});

test("a hidden tab says that it is away, and fetches what it missed when it is shown", async () => {
  setHidden(true);
  expect(FakeSocket.latest.sent.at(-1)).toEqual({ do: "look", seen: 2, away: true });
  FakeSocket.latest.update({ answer: DONE });
  setHidden(false);
  expect(FakeSocket.latest.sent.slice(2)).toEqual([{ do: "look", seen: 2, away: false }]);
  FakeSocket.latest.update({ ...at(1), answer: DONE });
  expect(table.frame.value?.ply).toBe(1);
});

test("a repeated frame is not shown again, since that would reset a half-made move", () => {
  const shown = table.frame.value;
  FakeSocket.latest.update(at(0, { version: 9 }));
  expect(table.frame.value).toBe(shown);
});

test("a quick reply waits until the player's own move has been animated", () => {
  FakeSocket.latest.update(at(1));
  FakeSocket.latest.update(at(2));
  expect(table.frame.value?.ply).toBe(1);
  table.proceed();
  expect(table.frame.value?.ply).toBe(2);
});

test("a reply that is taken back while it waits to be shown is never shown", () => {
  FakeSocket.latest.update(at(1));
  FakeSocket.latest.update(at(2));
  FakeSocket.latest.update(at(1, { version: 6, take_backs: 1 }));
  table.proceed();
  expect(table.frame.value?.ply).toBe(1);
});

test("after a take-back the table says so until the next move, which names the new count", () => {
  FakeSocket.latest.update(at(1));
  FakeSocket.latest.update(at(0, { version: 5, take_backs: 1 }));
  FakeSocket.latest.update({ standing: roomState({ version: 5, take_backs: 1 }) });
  expect([table.takenBack.value, table.frame.value?.ply]).toEqual([true, 0]);
  table.play("1@a1");
  expect(sent()).toEqual([{ ...MOVE, take_backs: 1 }]);
  FakeSocket.latest.update({ ...at(1, { version: 6, take_backs: 1 }), answer: DONE });
  expect(table.takenBack.value).toBe(false);
});

test("a game that ends in a hidden tab is saved once, and is news until the tab is shown", async () => {
  const end = at(0, { version: 3, status: "won" }, { ending: ENDING });
  setHidden(true);
  FakeSocket.latest.update({ ...end, answer: DONE });
  await vi.waitUntil(() => stateOfRoom() === "won");
  setHidden(false);
  FakeSocket.latest.update({ standing: { ...end.standing, version: 4 }, answer: DONE });
  await pass();
  expect([stateOfRoom(), listGames().length]).toEqual(["closed", 1]);
  expect(http.received("record")).toHaveLength(1);
});
