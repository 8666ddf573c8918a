import { expect, test } from "vitest";
import { type Destination, href, parseRoute } from "./routes";

const RELEASED: [string, Destination, object][] = [
  ["#/", ["home"], {}],
  ["#/rules", ["rules"], {}],
  ["#/saves", ["saves"], {}],
  ["#/new/coterie", ["new", "coterie"], { game: "coterie" }],
  ["#/play/coterie", ["play", "coterie"], { game: "coterie", id: "" }],
  ["#/practice/bulwark", ["practice", "bulwark"], { game: "bulwark" }],
  ["#/daily/coterie", ["daily", "coterie", undefined], { game: "coterie", day: "", line: "" }],
  ["#/daily/coterie/0", ["daily", "coterie", 0], { game: "coterie", day: "0", line: "" }],
  ["#/days/coterie", ["days", "coterie"], { game: "coterie" }],
  ["#/learn/bulwark", ["learn", "bulwark"], { game: "bulwark", lesson: "" }],
  ["#/learn/bulwark/2", ["learn", "bulwark", 2], { game: "bulwark", lesson: "2" }],
  ["#/review/coterie", ["review", "coterie"], { game: "coterie", id: "", ply: "", step: "" }],
  ["#/watch/coterie", ["watch", "coterie"], { gameOrRoom: "coterie", id: "", ply: "" }],
  ["#/watch/r1", ["watch", "r1"], { gameOrRoom: "r1", id: "", ply: "" }],
  ["#/link/a-B_c", ["link", "a-B_c"], { code: "a-B_c", score: "" }],
  ["#/invite", ["invite"], { game: "" }],
  ["#/invite/bulwark", ["invite", "bulwark"], { game: "bulwark" }],
  ["#/join/r1/secret", ["join", "r1", "secret"], { room: "r1", invitation: "secret" }],
  ["#/seat/r1/secret", ["seat", "r1", "secret"], { room: "r1", token: "secret" }],
  ["#/table/r1", ["table", "r1"], { room: "r1" }],
];

test.each(RELEASED)("%s is written and parsed", (address, destination, params) => {
  expect(href(...destination)).toBe(address);
  expect(parseRoute(address)).toEqual({ name: destination[0], params });
});

test.each([".", ")", ").", "...", ",", "!", "?fbclid=abc", "&utm_source=a/b", "%29", "%20hi", "”"])(
  "an address that is followed by %j still opens",
  (rest) => {
    for (const address of [...RELEASED.map(([each]) => each), "#/link/a-B_.v1/c_", "#/day/a/12"]) {
      expect(parseRoute(address + rest)).toEqual(parseRoute(address));
    }
    expect(parseRoute(`#/move/a-B_.v1${rest}`).params).toEqual({ code: "a-B_.v1" });
  },
);

test.each(["", "#", "#/nowhere", "#/constructor", "#//play"])("%j leads home", (address) => {
  expect(parseRoute(address).name).toBe("home");
});

test("a truncated or overlong address still reaches its screen", () => {
  expect(parseRoute("#/join/r1").params).toEqual({ room: "r1", invitation: "" });
  expect(parseRoute("#new/coterie/extra")).toEqual({ name: "new", params: { game: "coterie" } });
});
