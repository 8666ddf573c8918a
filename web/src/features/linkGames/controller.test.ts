// @vitest-environment happy-dom

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import frozen from "../../../../tests/frozen/move-links-1.json";
import { callApi, setTransport } from "../../platform/api/transport";
import { notices } from "../../platform/browser/notices";
import { pythonTransport } from "../../platform/testing/python";
import { readGame, savedText, saveGame } from "../../saves/games";
import { followLinkGames, markSent, openLinkGames } from "../../saves/linkGames";
import { LinkGameController } from "./controller";
import { join, receive } from "./receive";

setTransport(pythonTransport());
followLinkGames();

/** Ann's first move in a game of Coterie, and two of the answers that Bob could make. */
const { code, id, answers } = frozen[0] as { code: string; id: string; answers: string[] };
const [answer = "", otherAnswer = ""] = answers;

let table: LinkGameController;
const shows = (ply: number) => vi.waitFor(() => expect(table.frame.value?.ply).toBe(ply), 10_000);
const states = () => openLinkGames.value.map(({ state, friend }) => `${state} ${friend}`);

beforeEach(async () => {
  localStorage.clear();
  notices.value = [];
  await join({ code, role: "receiver", name: "Bob" });
  table = new LinkGameController(id);
  await shows(0);
});
afterEach(() => table.close());

test("the friend's move is played on the board before the player may answer", () => {
  expect(table.frame.value?.phase).toBe("theirs");
  table.proceed();
  expect(table.frame.value).toMatchObject({ ply: 1, phase: "yours" });
});

test("a game waits on the player until they have moved and sent the link", async () => {
  expect(states()).toEqual(["yours Ann"]);
  table.proceed();
  table.play(answer);
  await shows(2);
  expect(states()).toEqual(["unsent Ann"]);
  markSent(id);
  expect(states()).toEqual(["theirs Ann"]);
  expect((await receive(code)).receipt?.verdict).toBe("old");
  expect(states()).toEqual(["theirs Ann"]);
});

test("a resignation is listed until it has been sent", async () => {
  table.proceed();
  table.resign();
  await vi.waitFor(() => expect(table.frame.value?.ending?.mood).toBe("loss"));
  expect(states()).toEqual(["unsent Ann"]);
  await receive(table.response.value?.code ?? "");
  expect(states()).toEqual([]);
});

test("a move that another tab has already answered is not played", async () => {
  table.proceed();
  const saved = table.response.value?.saved ?? "";
  const elsewhere = await callApi("link_play", { saved, move: otherAnswer });
  saveGame(id, elsewhere);
  table.play(answer);
  await shows(2);
  expect(savedText(readGame(id) as never)).toBe(elsewhere.saved);
  expect(notices.value).toHaveLength(1);
});

test("taking the seat again in a tab that was left open loses no move", async () => {
  table.proceed();
  table.play(answer);
  await shows(2);
  await join({ code, role: "receiver", name: "Bob" });
  expect(readGame(id)?.session.record.moves).toHaveLength(2);
});
