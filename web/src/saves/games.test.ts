// @vitest-environment happy-dom

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { SessionResponse } from "../platform/api/messages.gen";

/** The browser's storage. It refuses every change once `writesLeft` runs out. */
let stored: Record<string, string>;
let writesLeft: number;

/** The store's modules, as a newly loaded page has them. */
async function load() {
  vi.resetModules();
  return {
    ...(await import("./games")),
    ...(await import("./ladder")),
    ...(await import("./firstRelease")),
    ...(await import("./caches")),
    ...(await import("./ids")),
  };
}

function useStorage(entries: Record<string, string> = {}) {
  const methods = {
    getItem: (key: string) => stored[key] ?? null,
    setItem(key: string, text: string) {
      if (writesLeft-- <= 0) throw new Error("full");
      stored[key] = text;
    },
    removeItem: (key: string) => delete stored[key],
  };
  stored = Object.create(methods);
  for (const [key, text] of Object.entries(entries)) stored[`stonetable.${key}`] = text;
  writesLeft = Number.POSITIVE_INFINITY;
  vi.stubGlobal("localStorage", stored);
}

beforeEach(() => useStorage());
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

function session(deal: number, moves: string, over = false): string {
  const record = { game: "coterie", deal, moves: [...moves] };
  const caption = over ? "" : "Playing";
  return JSON.stringify({ format: 1, record, opponent: "rival", seat: 0, seed: 1, caption });
}
const response = (saved: string) => ({ saved, frame: {} }) as SessionResponse;
const lines = (games: { session: { record: { moves: string[] } } }[]) =>
  games.map((game) => game.session.record.moves.join("")).sort();

const OLD = {
  "game.coterie": session(1, "ab"),
  "practice.coterie": session(2, "c"),
  "cache.review.coterie": session(3, "def", true),
  "ladder.rival.1f": "win",
  "ladder.rival.2e": "loss",
  "ladder.warden.3d": "draw",
};

test("one deal under two rule sets is two games", async () => {
  const { keepGame, listGames } = await load();
  const standard = JSON.parse(session(1, "ab"));
  for (const rules of [undefined, { bonus: 1 }, { bonus: 2 }, { bonus: 1 }]) {
    keepGame(response(JSON.stringify({ ...standard, record: { ...standard.record, rules } })));
  }
  expect(listGames()).toHaveLength(3);
});

test("ids never change, since they are stored", async () => {
  expect((await load()).idFrom("stone", 1)).toBe("22tnt1whtr");
});

test("a migration that stops at any write loses nothing, and finishes next time", async () => {
  for (let writes = 0; writes <= 10; writes++) {
    useStorage(OLD);
    writesLeft = writes;
    for (const _visit of ["stopped", "next"]) {
      const page = await load();
      page.migrate();
      expect(lines(page.listGames())).toEqual(["ab", "c", "def"]);
      expect(page.recordAgainst("rival")).toEqual({ won: 1, helped: 0, drawn: 0, lost: 1 });
      expect(page.recordAgainst("warden").drawn).toBe(1);
      writesLeft = Number.POSITIVE_INFINITY;
    }
    expect(Object.keys(stored).filter((key) => key.includes("ladder."))).toEqual([]);
    expect(stored["stonetable.game.coterie"]).toBe(OLD["game.coterie"]);
  }
});

test("moves made in a tab of the first release are followed, and never replace others", async () => {
  useStorage({ "game.coterie": session(1, "ab") });
  const page = await load();
  const oldTabSaves = (moves: string) => {
    stored["stonetable.game.coterie"] = session(1, moves);
    page.migrate();
    return lines(page.listGames());
  };
  page.migrate();
  expect(oldTabSaves("abc")).toEqual(["abc"]);
  page.saveGame(page.listGames()[0]?.id ?? "", response(session(1, "abcN")));
  expect(oldTabSaves("abcO")).toEqual(["abcN", "abcO"]);
  expect(oldTabSaves("abcOP")).toEqual(["abcN", "abcOP"]);
  for (const game of page.listGames()) page.removeGame(game);
  expect(oldTabSaves("abcOP")).toEqual([]);
});

test("only the oldest finished games are dropped, with their caches", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const page = await load();
  const save = (id: string, over: boolean) => {
    vi.setSystemTime(Date.now() + 1);
    page.writeGame({ id, at: Date.now(), session: JSON.parse(session(1, "a", over)) });
  };
  save("unfinished", false);
  for (let number = 0; number < page.MAX_FINISHED; number++) save(`g${number}`, true);
  const cache = page.cacheOfGame<number[]>("coterie", "g0", "review", "saved");
  cache.write([7]);
  expect(cache.read()).toEqual([7]);
  expect(page.cacheOfGame("coterie", "g0", "review", "changed").read()).toBeUndefined();

  page.saveGame("last", response(session(2, "a", true)));
  const kept = ["unfinished", "g0", "g1", "last"].map((id) => !!page.readGame(id));
  expect(kept).toEqual([true, false, true, true]);
  expect(cache.read()).toBeUndefined();
});

test("a cache does not outlive a release that changes only Python", async () => {
  const { cacheOfHome } = await load();
  const release = (version: string) => {
    document.head.innerHTML = `<meta name="stonetable-site" data-site='{"version":"${version}"}'>`;
    return cacheOfHome<number[]>();
  };
  release("one").write([7]);
  expect([release("one").read(), release("two").read()]).toEqual([[7], undefined]);
});

test("a game counts once on the ladder, with its best result", async () => {
  const page = await load();
  page.countResult({ key: "ladder.rival.aa", text: "loss", helped: false });
  page.countResult({ key: "ladder.rival.aa", text: "win", helped: true });
  page.countResult({ key: "ladder.rival.bb", text: "win", helped: false });
  page.countResult({ key: "ladder.rival.bb", text: "loss", helped: true });
  expect(page.recordAgainst("rival")).toEqual({ won: 1, helped: 1, drawn: 0, lost: 0 });
});

test("what a newer release stored is never overwritten", async () => {
  const newer = '{"format":2}';
  useStorage({ "record.rival": newer, "history.a": newer });
  const page = await load();
  page.countResult({ key: "ladder.rival.aa", text: "win", helped: false });
  page.saveGame("a", response(session(1, "a")));
  expect([stored["stonetable.record.rival"], stored["stonetable.history.a"]]).toEqual([
    newer,
    newer,
  ]);
  expect([page.recordAgainst("rival").won, lines(page.listGames())]).toEqual([1, ["a"]]);
});

test("a rewound game is offered to continue only once the player has moved in it", async () => {
  const { saveGame, latestUnfinished } = await load();
  const rewound = (moves: string) =>
    response(JSON.stringify({ ...JSON.parse(session(1, moves)), kind: "replay", first_ply: 4 }));
  saveGame("a", rewound("abcd"));
  expect(latestUnfinished("coterie")).toBeUndefined();
  saveGame("a", rewound("abcde"));
  expect(latestUnfinished("coterie")?.id).toBe("a");
});
