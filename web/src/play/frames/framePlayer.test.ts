import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiError } from "../../platform/api/errors";
import { END_PAUSE, FramePlayer, STEP_PAUSE } from "./framePlayer";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const line = (length) => Array.from({ length }, (_, ply) => ({ ply }));

/** A player on a board that settles at once, and the plies that the board has shown. */
function watched() {
  const [player, shown] = [new FramePlayer(), []];
  player.frame.subscribe((frame) => {
    if (!frame) return;
    shown.push(frame.ply);
    setTimeout(() => player.proceed());
  });
  return { player, shown };
}

test("it plays to the end, stops, and plays again from the start", () => {
  const { player, shown } = watched();
  player.show(line(3), { playTo: 99 });
  vi.runAllTimers();
  expect([shown, player.playing.value]).toEqual([[0, 1, 2], false]);
  player.togglePlaying();
  vi.runAllTimers();
  expect(shown).toEqual([0, 1, 2, 0, 1, 2]);
});

test("a line with a home plays as far as asked and returns, and then plays whole", () => {
  const { player, shown } = watched();
  player.show(line(4), { playTo: 2, home: 0 });
  vi.advanceTimersByTime(END_PAUSE - 1);
  expect(shown).toEqual([0]);
  vi.runAllTimers();
  expect(shown).toEqual([0, 1, 2, 0]);
  player.togglePlaying();
  vi.runAllTimers();
  expect(shown.slice(4)).toEqual([1, 2, 3, 0]);
});

test("a pause stays on its frame, and play goes on from there", () => {
  const { player, shown } = watched();
  player.show(line(4), { playTo: 3 });
  vi.advanceTimersByTime(STEP_PAUSE + 10);
  player.togglePlaying();
  vi.runAllTimers();
  expect(shown).toEqual([0, 1]);
  player.togglePlaying();
  vi.runAllTimers();
  expect(shown).toEqual([0, 1, 2, 3]);
});

test("no step is taken until the board has finished animating", () => {
  const player = new FramePlayer();
  player.show(line(3));
  player.proceed();
  player.goTo(1);
  player.goTo(0);
  player.togglePlaying();
  vi.runAllTimers();
  expect(player.index.value).toBe(0);
});

test("a step by hand stays within the line, and pauses", () => {
  const { player, shown } = watched();
  player.show(line(3), { at: 7 });
  player.togglePlaying();
  player.goTo(-1);
  vi.runAllTimers();
  expect(shown).toEqual([2, 0]);
});

test("closing stops the play", () => {
  const { player, shown } = watched();
  player.show(line(3), { playTo: 2 });
  vi.advanceTimersByTime(10);
  player.close();
  vi.runAllTimers();
  expect(shown).toEqual([0]);
});

test("a failed load can be retried, and a superseded one reports nothing", async () => {
  const player = new FramePlayer();
  const load = vi.fn().mockRejectedValueOnce(new ApiError("Down.", "failed"));
  await player.load(load);
  expect(player.error.value.message).toBe("Down.");
  await player.error.value.retry();
  expect([player.error.value, load.mock.calls.length]).toEqual([undefined, 2]);

  const superseded = player.load(() => Promise.reject(new Error("Late.")));
  await Promise.all([player.load(async () => {}), superseded]);
  expect(player.error.value).toBeUndefined();
});
