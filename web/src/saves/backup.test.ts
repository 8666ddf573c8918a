// @vitest-environment happy-dom

// Merges between made-up browsers, and the released backups, against the real Python.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import * as fc from "fast-check";
import { beforeEach, describe, expect, test } from "vitest";
import { setTransport } from "../platform/api/transport";
import { outputOf, pythonTransport } from "../platform/testing/python";
import { backupText, mergeSaves } from "./backup";
import { days, listDailies } from "./days";
import { listDrafts } from "./drafts";
import { migrate } from "./firstRelease";
import { listGames, upgradeGames } from "./games";
import { recordAgainst, records } from "./ladder";
import { type Outcome, Report } from "./report";
import { heldSeats } from "./seats";

type Saves = Record<string, string>;

const python = pythonTransport();
const samples = outputOf("tests.saved_samples") as {
  games: string[][];
  day: number;
  days: string[];
  moves: Record<string, string>;
};
const DAY = `daily.coterie.${samples.day}`;

// The made-up browsers share few saves, so most requests have been made before.
const answers = new Map<string, Promise<unknown>>();
setTransport((name, request) => {
  const key = name + JSON.stringify(request);
  if (!answers.has(key)) answers.set(key, python(name, request, 0));
  return answers.get(key) as Promise<unknown>;
});

function open(saves: Saves): void {
  localStorage.clear();
  for (const [key, text] of Object.entries(saves)) localStorage.setItem(`stonetable.${key}`, text);
}
beforeEach(() => open({}));

const backup = (): Saves => JSON.parse(backupText()).saves;

async function merge(theirs: Saves): Promise<Report> {
  const report = new Report();
  await mergeSaves(theirs, report);
  return report;
}

/** How many things the report gives this outcome, of those that `noun` matches. */
const counted = (report: Report, outcome: Outcome, noun = /./) =>
  report
    .lines(outcome)
    .filter((line) => noun.test(line))
    .reduce((sum, line) => sum + Number.parseInt(line, 10), 0);

/** The moves of every game that Your games can open. */
function gamesHere(): string[] {
  const inHistory = listGames().map(({ session }) => session.record.moves.join(" "));
  const inDays = listDailies().map(
    ({ game, day, line }) => samples.moves[line || (days.at(`${game}.${day}`).read()?.line ?? "")],
  );
  return [...inHistory, ...(inDays as string[])].sort();
}

/** Of two first tries in progress, each browser goes on with its own, and has the other as a replay. */
const sessionsButReplays = () =>
  listGames()
    .flatMap(({ session }) => (session.kind === "replay" ? [] : JSON.stringify(session)))
    .sort();

const resultIds = () =>
  records
    .all()
    .flatMap(([, { format, ...ids }]) => Object.values(ids).join("").match(/.{8}/g) ?? []);

const draft = (bonus: number) =>
  JSON.stringify({ format: 1, at: 1, game: "coterie", variant: "even", rules: { bonus } });

const record = fc
  .array(fc.constantFrom("won", "helped", "drawn", "lost", "unplayed"), { maxLength: 3 })
  .map((outcomes) => {
    const idsOf = (wanted: string) =>
      outcomes.map((outcome, id) => (outcome === wanted ? `0000000${id}` : "")).join("");
    const [won, helped, drawn, lost] = ["won", "helped", "drawn", "lost"].map(idsOf);
    return JSON.stringify({ format: 1, won, helped, drawn, lost });
  });

/** "history.c" may hold a different deal in each browser. */
const browser = fc.record(
  {
    "history.a": fc.constantFrom(...(samples.games[0] ?? [])),
    "history.b": fc.constantFrom(...(samples.games[1] ?? [])),
    "history.c": fc.constantFrom(...samples.games.flat()),
    [DAY]: fc.constantFrom(...samples.days),
    "record.rival": record,
    "draft.a": fc.constantFrom(draft(1), draft(2)),
    "seat.a": fc.constantFrom(...["a", null].map((token) => JSON.stringify({ format: 1, token }))),
  },
  { requiredKeys: [] },
) as fc.Arbitrary<Saves>;

function forAnyTwo(check: (ours: Saves, theirs: Saves) => Promise<void>) {
  return () => fc.assert(fc.asyncProperty(browser, browser, check), { seed: 23, numRuns: 150 });
}

function contents(saves?: Saves) {
  if (saves) open(saves);
  return {
    games: gamesHere(),
    results: resultIds().sort(),
    ladder: recordAgainst("rival"),
    drafts: listDrafts()
      .map(({ rules }) => rules.bonus)
      .sort(),
    seats: heldSeats().map(({ token }) => token),
  };
}

describe("a merge", { timeout: 60_000 }, () => {
  test(
    "loses no game, result, draft or seat of either browser",
    forAnyTwo(async (ours, theirs) => {
      const before = [contents(theirs), contents(ours)];
      await merge(theirs);
      const after = contents();
      for (const { games, results, drafts, seats } of before) {
        for (const moves of games) expect(after.games.some((g) => g.startsWith(moves))).toBe(true);
        expect(after.results).toEqual(expect.arrayContaining(results));
        expect(after.drafts).toEqual(expect.arrayContaining(drafts));
        expect(after.seats).toEqual(expect.arrayContaining(seats));
      }
    }),
  );

  test(
    "gives the same games, with the same help, in either order",
    forAnyTwo(async (ours, theirs) => {
      const outcomes = [];
      for (const [here, there] of [
        [ours, theirs],
        [theirs, ours],
      ] as const) {
        open(here);
        await merge(there);
        outcomes.push({ ...contents(), sessions: sessionsButReplays() });
      }
      expect(outcomes[0]).toEqual(outcomes[1]);
    }),
  );

  test(
    "changes and reports nothing the second time, or of the browser's own older backup",
    forAnyTwo(async (ours, theirs) => {
      open(ours);
      await merge(theirs);
      const once = backup();
      for (const again of [theirs, ours]) {
        const report = await merge(again);
        expect(backup()).toEqual(once);
        const outcomes = ["added", "updated", "left out", "removed"] as const;
        expect(outcomes.flatMap((outcome) => report.lines(outcome))).toEqual([]);
      }
    }),
  );

  test(
    "adds no game when two browsers that have merged exchange backups again",
    forAnyTwo(async (ours, theirs) => {
      open(theirs);
      await merge(ours);
      const theirsMerged = backup();
      open(ours);
      await merge(theirs);
      const state = () => ({
        ...contents(),
        games: new Set(gamesHere()),
        all: sessionsButReplays(),
      });
      const before = state();
      await merge(theirsMerged);
      expect(state()).toEqual(before);
    }),
  );

  test(
    "reports just what it added and updated",
    forAnyTwo(async (ours, theirs) => {
      const before = contents(ours);
      const report = await merge(theirs);
      const [saves, after] = [backup(), contents()];
      const changed = Object.keys(saves).filter((key) => saves[key] !== ours[key]);
      for (const [prefix, noun] of [
        ["history.", /^\d+ game/],
        ["daily.", /^\d+ dail/],
        ["draft.", /^\d+ draft/],
      ] as const) {
        const keys = changed.filter((key) => key.startsWith(prefix));
        expect(counted(report, "added", noun)).toBe(keys.filter((key) => !(key in ours)).length);
        expect(counted(report, "updated", noun)).toBe(keys.filter((key) => key in ours).length);
      }
      expect(counted(report, "added", /result/)).toBe(after.results.length - before.results.length);
      expect(counted(report, "added", /seat/)).toBe(after.seats.length - before.seats.length);
      expect(counted(report, "left out") + counted(report, "removed")).toBe(0);
    }),
  );
});

function frozen(name: string) {
  return JSON.parse(
    readFileSync(resolve(import.meta.dirname, "../../../tests/frozen", name), "utf8"),
  );
}

/** What a released browser's saves hold, read without any of the client's code. */
function releasedContents(saves: Saves) {
  const values = (pattern: RegExp) =>
    Object.entries(saves).flatMap(([key, text]) => (pattern.test(key) ? JSON.parse(text) : []));
  const sessions = [
    ...values(/^history\./).map(({ session }) => session),
    ...values(/^(game|practice)\./),
  ];
  return {
    records: sessions.map(({ record }) => record),
    unchanged: Object.entries(saves).filter(([key]) =>
      /^(daily|record|seat|endgames|preference|name|claim|backed-up)\b/.test(key),
    ),
    drafts: values(/^draft\./).map(({ rules }) => rules),
  };
}

function expectWhole(saves: Saves): void {
  const { records, unchanged, drafts } = releasedContents(saves);
  expect(records.length).toBeGreaterThan(0);
  expect(listGames().map(({ session }) => session.record)).toEqual(expect.arrayContaining(records));
  for (const { session, summary } of listGames()) {
    expect(summary?.account.kind).toBe(session.kind ?? "missing");
  }
  expect(backup()).toMatchObject(Object.fromEntries(unchanged));
  expect(listDrafts().map(({ rules }) => rules)).toEqual(drafts);
}

const withoutPrefix = (storage: Saves) =>
  Object.fromEntries(Object.entries(storage).map(([key, text]) => [key.slice(11), text]));

describe.each([
  ["the first release's backup", frozen("backup-1.json").saves],
  ["the first release's storage", withoutPrefix(frozen("storage-1.json"))],
  [
    "the second release's saves",
    {
      ...frozen("backup-history-1.json").saves,
      ...frozen("seats-1.json"),
      [DAY]: JSON.stringify(frozen("daily-replays-1.json")),
      "endgames.coterie": JSON.stringify(frozen("endgames-1.json")),
      "draft.a": frozen("workshop-1.json").draft,
    },
  ],
] as [string, Saves][])("%s", (_, saves) => {
  test("opens whole in place", async () => {
    open(saves);
    migrate();
    await upgradeGames();
    expectWhole(saves);
  });

  test("imports whole, and only once", async () => {
    expect((await merge(saves)).lines("left out")).toEqual([]);
    expectWhole(saves);
    const once = backup();
    expect(counted(await merge(saves), "added")).toBe(0);
    expect(backup()).toEqual(once);
  });
});

test("the first release's copy of a daily, made for its review, is not listed twice", async () => {
  const { "stonetable.cache.review.coterie": text } = frozen("storage-1.json");
  open({ "cache.review.coterie": JSON.stringify({ ...JSON.parse(text), note: "Coterie No. 10" }) });
  migrate();
  await upgradeGames();
  expect(listGames()).toEqual([]);
});

test("a newer release's kinds are carried over, and caches are neither exported nor imported", async () => {
  open({ "cache.outbox": "{}" });
  const report = await merge({ "trophy.a": "?", "cache.online": "{}" });
  expect(counted(report, "added")).toBe(1);
  expect(backup()).toEqual({ "trophy.a": "?" });
  expect(localStorage.getItem("stonetable.cache.online")).toBeNull();
});
