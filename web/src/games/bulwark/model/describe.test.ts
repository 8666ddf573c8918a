import { expect, test } from "vitest";
import { nearSide } from "./describe";

test.each([
  ["a watcher, in Jade's turn", null, "theirs", "jade", "jade"],
  ["a watcher, in Garnet's turn", null, "theirs", "garnet", "jade"],
  ["the next of two players", null, "curtain", "garnet", "garnet"],
  ["a player", "garnet", "yours", "garnet", "garnet"],
])("the near hand for %s", (_, holder, phase, to_move, near) => {
  expect(nearSide({ scene: { holder }, phase, to_move } as never)).toBe(near);
});
