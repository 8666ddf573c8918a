// @vitest-environment happy-dom

import { beforeEach, expect, test } from "vitest";
import { FakeTransport, flush } from "../../platform/testing/fakeTransport";
import { Analysis } from "./analysis";

const SAVED = JSON.stringify({ record: { moves: ["a", "b", "c"] } });

let api: FakeTransport;
beforeEach(() => {
  localStorage.clear();
  api = new FakeTransport();
});

const open = () => new Analysis("coterie", "id", async () => SAVED);
const judged = (ply) => ({ ply, kept: `move ${ply}` });
const always = () => true;
const asked = (name) => api.sent.filter((each) => each.name === name).map(({ body }) => body);

test("two screens that want one move have it judged once, and a reload not at all", async () => {
  const analysis = open();
  const both = Promise.all([analysis.judge([0], always), analysis.judge([0], always)]);
  await flush();
  await api.request("judge").answer(judged(0));
  expect(api.waiting).toEqual([]);
  await both;
  open().judge([0, 1], always);
  await flush();
  expect(asked("judge").map(({ ply }) => ply)).toEqual([0, 1]);
});

test("a failed judgement does not hold up the next, and a screen that has gone asks no more", async () => {
  const analysis = open();
  let wanted = true;
  const failed = analysis.judge([0], always).catch(() => "failed");
  const rest = analysis.judge([1, 2], () => wanted);
  await flush();
  await api.request("judge").fail("failed");
  wanted = false;
  await api.request("judge").answer(judged(1));
  expect([await failed, api.waiting]).toEqual(["failed", []]);
  await rest;
});

test.each([
  ["found the best move", { status: "solved", stronger: false }, 0],
  ["found only a better one", { status: "solved", stronger: true }, 1],
  ["missed", { status: "rejected" }, 1],
])(
  "Show me is help unless the best move was found first: the player %s",
  async (_, answer, notes) => {
    const analysis = open();
    analysis.retry(0, { line: [], move: "x" });
    await flush();
    await api.request("explain").answer({ ...judged(0), judged: [], progress: null });
    await api.request("retry").answer(answer);
    analysis.noteShown(0);
    await flush();
    expect(asked("note_help")).toHaveLength(notes);
  },
);
