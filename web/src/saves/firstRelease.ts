// Brings in what the first release stored: three slots for each game, and a key for each result.
// Every step can be repeated, and nothing is deleted before its copy has reached storage. The slots
// are never deleted, since a tab of that release may still be playing from them.

import * as v from "valibot";
import { catalogue } from "../platform/api/catalogue.gen";
import { type BackupRule, type Doc, declare } from "../platform/storage/documents";
import { lastReviewed } from "./caches";
import { GAME, importGames, place, readGame, upgradeGames, writeGame } from "./games";
import { idFrom } from "./ids";
import { addResults, importResults, parseResult, RESULT, type Result } from "./ladder";
import { DAMAGED } from "./merging";
import { idFor, type SavedSession, sessionSchema } from "./sessions";

/**
 * By a slot's key, a digest of its text once it is copied, so that a removed game stays removed.
 * A backup's describe only that backup's slots, so they are not merged.
 */
const copied = declare({
  key: "copied.",
  plain: true,
  schema: v.string(),
  backup: { merge() {} },
});

const slotRule: BackupRule<SavedSession> = {
  noun: GAME,
  last: true,
  merge(incoming, importer) {
    const copies = incoming
      .filter(({ here, text }) => importer.saves[copied.at(here.key).key] !== idFrom(text))
      .map(({ value: session }) => ({ id: idFor(session), at: Date.now(), session }));
    return importGames(copies, importer);
  },
};

// The slots, each by game.
const freeGames = declare({ key: "game.", schema: sessionSchema, backup: slotRule });
const practice = declare({ key: "practice.", schema: sessionSchema, backup: slotRule });
const reviews = declare({ key: "cache.review.", schema: sessionSchema, backup: false });

/** By `OPPONENT.HEX`. */
const results = declare({
  key: "ladder.",
  plain: true,
  schema: v.string(),
  backup: {
    noun: RESULT,
    merge(incoming, importer) {
      const damaged = incoming.filter(({ id, value }) => !parseResult(id, value));
      importer.note("left out", { why: DAMAGED, count: damaged.length });
      for (const [opponent, found] of byOpponent(incoming.map(({ id, value }) => [id, value]))) {
        importResults(opponent, [...found.values()], importer);
      }
    },
  },
});

/** Sorts results by opponent, and then by their ids. Unreadable ones are skipped. */
function byOpponent(endings: [id: string, ending: string][]): Map<string, Map<string, Result>> {
  const sorted = new Map<string, Map<string, Result>>();
  for (const [id, ending] of endings) {
    const [opponent, result] = parseResult(id, ending) ?? [];
    if (opponent && result)
      sorted.set(opponent, (sorted.get(opponent) ?? new Map()).set(id, result));
  }
  return sorted;
}

/** Migrates now, and again whenever a tab of the first release saves. */
export function startMigration(): void {
  function update() {
    migrate();
    // Until it succeeds, on this visit or the next, a game is upgraded when it is opened or listed.
    upgradeGames({ background: true }).catch(() => {});
  }
  update();
  for (const kind of [freeGames, practice, reviews, results]) {
    kind.watch((id, elsewhere) => elsewhere && kind.at(id).text() !== undefined && update());
  }
}

export function migrate(): void {
  // Results go first, because their new form frees room.
  for (const [opponent, found] of byOpponent(results.all())) {
    if (!addResults(opponent, [...found.values()])) continue;
    for (const id of found.keys()) results.at(id).remove();
  }
  for (const { name } of catalogue) {
    // The slots have no dates. The game under review is made the oldest, as it usually is.
    const reviewed = copySlot(reviews.at(name), Date.now() - 1);
    if (reviewed) lastReviewed.at(name).write(reviewed);
    copySlot(practice.at(name), Date.now());
    copySlot(freeGames.at(name), Date.now());
  }
}

/** Copies a slot's game into the history, if it has changed, and returns the game's id. */
function copySlot(slot: Doc<SavedSession>, at: number): string | undefined {
  const [text, session, digest] = [slot.text(), slot.read(), copied.at(slot.key)];
  if (text === undefined || digest.read() === idFrom(text)) return undefined;
  if (!session) {
    slot.setAside();
    return undefined;
  }
  const { id, game } = place({ id: idFor(session), at, session });
  // A known game is written again, because it may so far be only in this tab's memory.
  const copy = game ?? readGame(id);
  if (copy && writeGame(copy)) digest.tryWrite(idFrom(text));
  return id;
}
