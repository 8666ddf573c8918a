import { expect, test } from "vitest";
import { joined } from "./sessions";

const copy = (moves, more = {}) => ({ record: { moves: [...moves] }, over: false, ...more });
const bothWays = (one, other) => [joined(one, other), joined(other, one)];

test("help in the copy that is behind counts for the rest of an unfinished game", () => {
  const ahead = copy("abcd", { helped: ["undo"] });
  for (const each of bothWays(ahead, copy("ab", { helped: ["hint"] }))) {
    expect(each).toEqual({ ...ahead, helped: ["hint", "undo"] });
  }
});

test("help in an unfinished copy does not change a result that was had without it", () => {
  const won = copy("abcd", { over: true });
  expect(bothWays(won, copy("ab", { helped: ["hint"] }))).toEqual([won, won]);
});

test("a move shown after the end, in either browser, helps a game begun from it", () => {
  const over = copy("abcd", { over: true });
  for (const each of bothWays(over, { ...over, shown: true })) expect(each.shown).toBe(true);
});
