// @vitest-environment happy-dom

import { expect, test, vi } from "vitest";
import { catalogue } from "../../platform/api/catalogue.gen";
import type { Game } from "../../play/board/gameUi";
import { twistOf } from "../../play/rules/choices";
import { addResults } from "../../saves/ladder";
import { prepareGame } from "../history/open";
import { defaultStart, lastRules } from "../solo/start";
import { startTwist, twistOfTheWeek } from "./weeklyTwist";

vi.mock("../daily/today", () => ({ dailyRecord: vi.fn() }));
vi.mock("../history/open", () => ({ prepareGame: vi.fn(() => "id") }));
vi.mock("../../platform/router/router", () => ({ go: vi.fn() }));

const games = catalogue as Game[];

test.each(games)("in $name each twist has a week, from Monday by the local clock", (game) => {
  const on = (day: number, hour: number) =>
    twistOfTheWeek(game, new Date(2027, 0, day, hour))?.name;
  const mondays = game.twists.map((_, week) => 4 + 7 * week);
  expect(new Set(mondays.map((day) => on(day, 0)))).toEqual(
    new Set(game.twists.map(({ name }) => name)),
  );
  expect(mondays.map((day) => on(day + 6, 23))).toEqual(mondays.map((day) => on(day, 0)));
  expect(twistOfTheWeek({ twists: [] })).toBeUndefined();
});

test.each(games)("in $name a twist is played off the record, against the next opponent", (game) => {
  const [first, second] = game.opponents.map(({ name }) => name) as [string, string];
  addResults(first, [["00000001", "won"]]);
  for (const twist of game.twists) {
    startTwist(game, twist);
    const request = vi.mocked(prepareGame).mock.lastCall?.[1] as ReturnType<typeof defaultStart>;
    expect(request).toMatchObject({ opponent: second, ranked: false });
    expect(twistOf(game, request)).toBe(twist);
  }
  expect(lastRules(game, first).value).toBe("classic");
});

test.each(games)("in $name a twist chosen on the ladder does not reach a one-tap start", (game) => {
  const usual = defaultStart(game);
  for (const { name } of game.twists) {
    lastRules(game, usual.opponent).value = name;
    expect(defaultStart(game)).toEqual(usual);
  }
});
