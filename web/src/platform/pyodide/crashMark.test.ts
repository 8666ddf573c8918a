// @vitest-environment happy-dom

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { CrashMark, RETRY_AFTER } from "./crashMark";

/** Opens the page, and starts Python unless it has been given up. The tab then just vanishes. */
function visit(build = "A") {
  const page = new EventTarget();
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  const mark = new CrashMark(build);
  const tried = !mark.found;
  if (tried) mark.started();
  return { mark, tried, leave: () => page.dispatchEvent(new Event("pagehide")) };
}

beforeEach(() => {
  localStorage.clear();
  vi.useFakeTimers();
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a tab that is sometimes closed with no event keeps its Python", () => {
  for (let round = 0; round < 3; round++) {
    const [vanished, closed] = [visit(), visit()];
    closed.leave();
    expect([vanished.tried, closed.tried]).toEqual([true, true]);
  }
});

test("two crashes in a row give Python up, until a week has passed or a release comes", () => {
  expect([visit(), visit(), visit()].map(({ tried }) => tried)).toEqual([true, true, false]);
  vi.advanceTimersByTime(RETRY_AFTER);
  expect([visit(), visit(), visit("B")].map(({ tried }) => tried)).toEqual([true, false, true]);
});

test.each([true, false])("Python that stops by itself: given up is %s", (giveUp) => {
  visit().mark.stopped(giveUp);
  expect(visit().tried).toBe(!giveUp);
});
