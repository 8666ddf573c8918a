// @vitest-environment happy-dom

import { expect, test } from "vitest";
import { findLink } from "./findLink";

const find = (message: string) => findLink(message, ["https://here.test/play/"]);

test.each([
  "https://here.test/play/#/move/a-B_c.v1",
  "Your move in our game, #1!\nhttps://here.test/play/#/move/a-B_c.v1\nSee you",
  "(see https://here.test/play/?fbclid=x#/move/a-B_c.v1).",
  "<https://here.test/play/%23/move/a-B_c.v1?fbclid=abc>",
  "https://here.test/play/%23%2Fmove%2Fa-B_c.v1",
  "“https://elsewhere.test/#/move/a-B_c.v1”",
])("%j opens here", (message) => {
  expect(find(message)).toEqual({ href: "#/move/a-B_c.v1" });
});

test("a room opens at the site whose server has it", () => {
  expect(find("https://here.test/play/#/join/r/s.")).toEqual({ href: "#/join/r/s" });
  expect(find("Play? https://there.test/#/join/r/s")).toEqual({
    href: "https://there.test/#/join/r/s",
    host: "there.test",
  });
  expect(find("javascript:alert(1)#/join/r/s")).toEqual({ href: "#/join/r/s" });
});

test.each(["", "hello", "https://here.test/", "https://there.test/#/nowhere"])(
  "%j has no link",
  (message) => expect(find(message)).toBeUndefined(),
);
