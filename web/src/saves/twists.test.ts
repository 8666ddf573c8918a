// @vitest-environment happy-dom

import { readFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { mergeSaves } from "./backup";
import { Report } from "./report";
import { countTwistWin, twistStanding } from "./twists";

const frozen = readFileSync(`${import.meta.dirname}/../../../tests/frozen/twists-1.json`, "utf8");
const HELPED: string = JSON.parse(frozen).won;

beforeEach(() => localStorage.clear());

test("a tick is hollow until the twist is won without help, and then stays solid", () => {
  const after = [true, false, true].map((helped) => {
    countTwistWin("game", "twist", helped);
    return twistStanding("game", "twist");
  });
  expect([...after, twistStanding("game", "other")]).toEqual(["helped", "won", "won", undefined]);
});

test("a merge adds a tick, and of two keeps the one won without help", async () => {
  countTwistWin("game", "ours", false);
  countTwistWin("game", "theirs", true);
  const backup = {
    "twist.game.new": HELPED,
    "twist.game.ours": HELPED,
    "twist.game.theirs": HELPED.replace("true", "false"),
  };
  await mergeSaves(backup, new Report());
  const standings = ["new", "ours", "theirs"].map((name) => twistStanding("game", name));
  expect(standings).toEqual(["helped", "won", "won"]);
});
