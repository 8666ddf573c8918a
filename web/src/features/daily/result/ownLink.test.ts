// @vitest-environment happy-dom

import { h, render } from "preact";
import { act } from "preact/test-utils";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { type Score, scoreCode, scoreToBeat } from "../../../saves/scores";
import { receiveScore } from "../../share/ScoreToBeat";
import { Share } from "./Share";

const mine: Score = { name: "", outcome: "win", points: [9, 7], helped: false, attempt: 1 };
const theirs: Score = { ...mine, name: "Bob", points: [12, 4] };
const path = (day: number, score: Score) => `#/day/coterie/${day}/${scoreCode(score)}`;

function open(day: number, score: Score) {
  location.hash = path(day, score);
  receiveScore({ game: "coterie", day }, scoreCode(score));
  return scoreToBeat({ game: "coterie", day });
}

beforeEach(() => {
  localStorage.clear();
  navigator.share = vi.fn(async () => {});
});
afterEach(() => act(() => render(null, document.body)));

test.each([
  ["shared", () => document.querySelector<HTMLElement>(".copyable .gold")?.click()],
  ["copied by hand", () => document.querySelector("textarea")?.dispatchEvent(new Event("copy"))],
])("a link that the player %s is not a score for them to beat", async (_, send) => {
  open(3, theirs);
  const linkFrom = () => `https://site.test/${path(3, mine)}`;
  const texts = { squares: "Won", round: "Won" };
  await act(() => render(h(Share, { texts, linkFrom, onClose() {} }), document.body));
  await act(async () => void send());
  expect(open(3, mine)).toEqual(theirs);
  expect(open(4, mine)).toEqual(mine);
});
