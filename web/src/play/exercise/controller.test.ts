// @vitest-environment happy-dom

import { beforeEach, expect, test } from "vitest";
import { callApi } from "../../platform/api/transport";
import { FakeTransport, fakeFrame } from "../../platform/testing/fakeTransport";
import { ExerciseController } from "./controller";

let api: FakeTransport;
beforeEach(() => {
  api = new FakeTransport();
});

const ask = (attempt) => callApi("learn", attempt);
const answer = (status, plies, more = {}) =>
  api.request("learn").answer({
    ...{ status, says: "", line: [], hint: null, ...more },
    frames: plies.map((ply) => fakeFrame(ply)),
  });

async function open(options = {}, start = {}) {
  const exercise = new ExerciseController({ ask, ...options });
  await answer("open", [0], { hint: "best", ...start });
  return exercise;
}

test("a refutation plays out, takes no move meanwhile, and its verdict goes with Try again", async () => {
  const exercise = await open();
  exercise.play("wrong");
  await answer("rejected", [1, 2], { says: "That loses." });
  exercise.proceed();
  exercise.play("another");
  expect([exercise.frame.value.ply, api.waiting]).toEqual([2, []]);
  exercise.actions.value.undo();
  expect(exercise.frame.value.ply).toBe(0);
  expect(exercise.response.value.answer).toMatchObject({ status: "open", says: "" });
});

test("each move is sent with the line that has stood so far", async () => {
  const exercise = await open();
  exercise.play("a");
  await answer("accepted", [1, 2], { line: ["a", "b"], hint: "c" });
  exercise.proceed();
  exercise.play("wrong");
  await answer("rejected", []);
  exercise.play("c");
  expect(api.request("learn").body).toEqual({ line: ["a", "b"], move: "c" });
});

test("a saved line that is refused starts the exercise afresh", async () => {
  const exercise = new ExerciseController({ ask, line: ["stale"] });
  await api.request("learn").fail("refused");
  expect(api.request("learn").body.line).toEqual([]);
  await answer("open", [0], { hint: "best" });
  expect(exercise.error.value).toBeUndefined();
});

test("a hint nudges first, and names the move only once the help has been stored", async () => {
  const onHint = () => callApi("note_help", {});
  const exercise = await open({ onHint }, { advice: { move: "best", nudge: [], why: [] } });
  exercise.actions.value.hint();
  expect([exercise.suggestion.value.says, api.waiting]).toEqual([[], []]);
  exercise.actions.value.hint();
  await api.request("note_help").fail("failed");
  expect(exercise.suggestion.value.move).toBeUndefined();
  exercise.actions.value.hint();
  await api.request("note_help").answer({});
  expect(exercise.suggestion.value.move).toBe("best");
});
