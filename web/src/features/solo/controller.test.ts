// @vitest-environment happy-dom

import { afterEach, beforeEach, expect, test } from "vitest";
import { FakeTransport, fakeFrame, flush } from "../../platform/testing/fakeTransport";
import { dayOf } from "../../saves/days";
import { readGame, saveGame } from "../../saves/games";
import { SoloController } from "./controller";

let api: FakeTransport;
let opened: SoloController[];

/** Python's response about a game of these moves, each of which is one letter. */
function after(moves, { deal = 1, ...more } = {}) {
  const record = { game: "coterie", deal, moves: [...moves] };
  const session = {
    format: 1,
    record,
    opponent: "rival",
    seat: 0,
    seed: 0,
    caption: "",
    over: false,
  };
  const summary = { account: { kind: "standard" } };
  const frame = fakeFrame(moves.length);
  return { saved: JSON.stringify(session), frame, summary, can_undo: true, line: "", ...more };
}

const storedMoves = () => readGame("id").session.record.moves.join("");

function connect() {
  opened.push(new SoloController("id"));
  return opened.at(-1);
}

async function open(moves = "", more = {}) {
  saveGame("id", after(moves, more));
  const game = connect();
  await api.request("look").answer(after(moves, more));
  return game;
}

/** Plays a move and its reply, and returns whether each had been seen. */
async function playTurn(game, moves, more = () => ({})) {
  game.play(moves.at(-2));
  await api.request("play").answer(after(moves.slice(0, -1), more(moves.slice(0, -1))));
  const seen = game.wasSeen();
  game.proceed();
  await api.request("reply").answer(after(moves, more(moves)));
  return [seen, game.wasSeen()];
}

beforeEach(() => {
  localStorage.clear();
  [api, opened] = [new FakeTransport(), []];
});
afterEach(() => {
  for (const game of opened) game.close();
});

test("the reply is fetched during the player's move, but is stored and shown only after it", async () => {
  const game = await open();
  game.play("a");
  await api.request("play").answer(after("a"));
  await api.request("reply").answer(after("ab"));
  expect([game.frame.value.ply, storedMoves()]).toEqual([1, "a"]);
  game.proceed();
  await flush();
  expect([game.frame.value.ply, storedMoves(), api.waiting]).toEqual([2, "ab", []]);
});

test("a reply that failed early is reported once it is due, and Try again asks afresh", async () => {
  const game = await open("a");
  await api.request("reply").fail("failed");
  expect(game.error.value).toBeUndefined();
  game.proceed();
  await flush();
  game.error.value.retry();
  await api.request("reply").answer(after("ab"));
  expect(storedMoves()).toBe("ab");
});

test("a reply to a move that was undone is dropped", async () => {
  const game = await open("a");
  await api.request("reply").answer(after("ab"));
  game.actions.value.undo();
  await api.request("undo").answer(after(""));
  game.proceed();
  await flush();
  expect(storedMoves()).toBe("");
});

test("a late hint does not take back a later move", async () => {
  const left = await open();
  left.actions.value.hint();
  await api.request("hint").answer({ move: "a", nudge: [], why: [] });
  left.actions.value.hint();
  await flush();
  left.close();
  await playTurn(await open(), "ab");
  await api.request("note_help").answer(after(""));
  expect(storedMoves()).toBe("ab");
});

// A tab hears nothing of its own writes, as a sleeping one hears nothing of another's.
test("a game that opens late shows the moves made meanwhile", async () => {
  saveGame("id", after(""));
  const game = connect();
  saveGame("id", after("ab"));
  await api.request("look").answer(after(""));
  expect([game.frame.value, storedMoves()]).toEqual([undefined, "ab"]);
  await api.request("look").answer(after("ab"));
  expect(game.frame.value.ply).toBe(2);
});

test("a move gives way to the moves that another tab has made", async () => {
  const game = await open();
  game.play("x");
  saveGame("id", after("ab"));
  await api.request("play").answer(after("x"));
  await api.request("look").answer(after("ab"));
  expect([game.frame.value.ply, storedMoves()]).toEqual([2, "ab"]);
});

test("moves count as seen as far as they follow another game on the same deal", async () => {
  saveGame("earlier", after("abcd"));
  saveGame("other", after("abcx", { deal: 2 }));
  const game = await open();
  expect(await playTurn(game, "ab")).toEqual([true, true]);
  expect(await playTurn(game, "abcx")).toEqual([true, false]);
});

test("moves count as seen when they are played again after an undo", async () => {
  const game = await open();
  expect(await playTurn(game, "ab")).toEqual([false, false]);
  game.actions.value.undo();
  await api.request("undo").answer(after(""));
  expect(await playTurn(game, "ab")).toEqual([true, true]);
});

test("moves count as seen as far as they follow any try at the same daily", async () => {
  const entry = { format: 2, day: 3, begun: 3, line: "ab", tries: [[2, "abc", 0, 1]] };
  dayOf("coterie", 3).write(entry);
  const replay = (line) => ({ day: 3, line });
  const game = await open("", replay(""));
  expect(await playTurn(game, "ab", replay)).toEqual([true, true]);
  expect(await playTurn(game, "abcd", replay)).toEqual([true, false]);
});

test("a finished replay takes the number that an import in another tab gives it", async () => {
  const entry = (line) => JSON.stringify({ format: 2, day: 4, begun: 4, line, result: [1, 4, -1] });
  const replay = (try_number) =>
    after("ab", { summary: { account: { kind: "replay", day: 4, try_number } } });
  const count = async (number, saved) => {
    await api.request("look").answer(replay(2));
    await api.request("daily_try").answer({ saved, game: replay(number), result: {} });
  };
  const day = dayOf("coterie", 4);
  day.writeText(entry("xx"));
  saveGame("id", replay(2));
  const game = connect();
  await count(2, entry("xx"));

  dispatchEvent(new StorageEvent("storage", { key: `stonetable.${dayOf("coterie", 5).key}` }));
  expect(api.waiting).toEqual([]);

  day.writeText(entry("yy"));
  dispatchEvent(new StorageEvent("storage", { key: `stonetable.${day.key}` }));
  await count(3, entry("yy"));
  expect(game.response.value.summary.account.try_number).toBe(3);
});
