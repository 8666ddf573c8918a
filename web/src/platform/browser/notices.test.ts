import { expect, test, vi } from "vitest";
import { dismissOldFailures, notices, notify, report } from "./notices";

test("leaving a screen dismisses its failures, but not one that is new, nor any other notice", () => {
  const clock = vi.spyOn(performance, "now").mockReturnValue(0);
  notify("advice");
  report(new Error("old"));
  clock.mockReturnValue(10_000);
  report(new Error("new"));
  dismissOldFailures();
  expect(notices.value).toEqual(["advice", "new"]);
});
