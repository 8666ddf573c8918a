import { beforeEach, expect, test, vi } from "vitest";
import {
  dismiss,
  dismissOnLeaving,
  dismissOnNextAction,
  notices,
  notify,
  report,
  TIME_TO_READ,
} from "./notices";

const shown = () => notices.value.map(({ message }) => message);

beforeEach(() => {
  vi.useFakeTimers();
  notices.value = [];
});

test("leaving a screen dismisses its notices, but not a lasting one or one that is still new", () => {
  notify("lasting", { lasting: true });
  notify("advice");
  report(new Error("failure"));
  vi.advanceTimersByTime(TIME_TO_READ);
  notify("new");
  dismissOnLeaving();
  expect(shown()).toEqual(["lasting", "new"]);
});

test("a failure gives way to the next, and to the player's next action once it has been read", () => {
  notify("advice");
  report(new Error("first"));
  report(new Error("second"));
  dismissOnNextAction();
  expect(shown()).toEqual(["advice", "second"]);
  vi.advanceTimersByTime(TIME_TO_READ);
  dismissOnNextAction();
  expect(shown()).toEqual(["advice"]);
});

test("a notice is shown once, and can be withdrawn", () => {
  notify("slow");
  notify("slow");
  expect(shown()).toEqual(["slow"]);
  dismiss("slow");
  expect(shown()).toEqual([]);
});

test("a notice about how the player arrived goes at their next action", () => {
  notify("arrived", { onArrival: true });
  vi.advanceTimersByTime(TIME_TO_READ);
  dismissOnNextAction();
  expect(notices.value.map(({ message }) => message)).not.toContain("arrived");
});
