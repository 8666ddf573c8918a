import { expect, test } from "vitest";
import { type NextAction, nextAction, type Situation } from "./nextAction";

test.each<[Situation["daily"], Situation["unfinished"], NextAction]>([
  ["continue", "today", "daily"],
  ["play", "today", "continue"],
  ["replay", "today", "continue"],
  ["loading", "today", "continue"],
  ["play", "earlier", "daily"],
  ["play", "none", "daily"],
  ["loading", "none", "daily"],
  ["replay", "earlier", "daily"],
  ["result", "earlier", "continue"],
  ["result", "none", "opponent"],
  ["none", "none", "opponent"],
])("daily: %s, unfinished game: %s, so %s", (daily, unfinished, expected) => {
  expect(nextAction({ isNew: false, daily, unfinished })).toBe(expected);
});

test("a new player learns first, without waiting for the daily", () => {
  expect(nextAction({ isNew: true, daily: "loading", unfinished: "none" })).toBe("learn");
});
