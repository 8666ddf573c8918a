// @vitest-environment happy-dom

import { expect, test } from "vitest";
import { rowsOf } from "./rows";

function game(id, at, moves) {
  const record = { game: "coterie", deal: at, moves };
  const facts = { kind: "standard", over: false, opponent: "rival", seat: 1, seed: 0 };
  return { id, at, session: { format: 1, record, ...facts } };
}

test("a game in which only the opponent has moved comes after older ones under way", () => {
  const games = [game("seen", 3, ["a"]), game("old", 1, ["a", "b"]), game("new", 2, ["a", "b"])];
  expect(rowsOf(games).map(({ id }) => id)).toEqual(["new", "old", "seen"]);
});
