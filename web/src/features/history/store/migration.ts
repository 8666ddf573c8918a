// Brings in what the first release stored: three slots for each game, and a key for each result.
// Every step can be repeated, and nothing is deleted before its copy has reached storage. The slots
// are never deleted, since a tab of that release may still be playing from them.

import { catalogue } from "../../../platform/api/catalogue.gen";
import { notify } from "../../../platform/browser/notices";
import {
  parseStored,
  read,
  readAll,
  remove,
  Slot,
  store,
  watch,
  write,
} from "../../../platform/storage/storage";
import { asSession, idOfDeal, place, readGame, type SavedSession, writeGame } from "./games";
import { dailyId, idFrom, parLineId } from "./ids";
import { addResults, byOpponent } from "./ladder";

const OLD_KEY = /^(game|practice|cache\.review|ladder)\./;

/** The key that holds the id of the game last reviewed, for an address that names none. */
export const lastReviewed = (game: string) => `cache.reviewed.${game}`;
/** The key that holds a digest of a slot's text once it is copied, so a removed game stays so. */
const copiedKey = (slot: string) => `copied.${slot}`;

export function isCopied(slot: string, text: string, lookUp = read): boolean {
  return lookUp(copiedKey(slot)) === idFrom(text);
}

/** Migrates now, and again whenever a tab of the first release saves. */
export function startMigration(): void {
  migrate();
  watch((key) => OLD_KEY.test(key) && read(key) !== undefined && migrate());
}

export function migrate(): void {
  // Results go first, because their new form frees room.
  for (const [opponent, results] of byOpponent(readAll("ladder."))) {
    if (!addResults(opponent, [...results.values()]).stored) continue;
    for (const key of results.keys()) remove(key);
  }
  for (const { name } of catalogue) {
    // The slots have no dates. The game under review is made the oldest, as it usually is.
    const reviewed = copySlot(`cache.review.${name}`, Date.now() - 1);
    if (reviewed) write(lastReviewed(name), reviewed);
    copySlot(`practice.${name}`, Date.now());
    copySlot(`game.${name}`, Date.now());
  }
}

/** Copies a slot's game into the history, if it has changed, and returns the game's id. */
function copySlot(name: string, at: number): string | undefined {
  const slot = new Slot(name);
  const text = slot.read();
  if (text === undefined || isCopied(name, text)) return undefined;
  const session = asSession(parseStored(text));
  if (!session) {
    notify("Some saved data could not be read. It has been kept as it was.");
    slot.setAside();
    return undefined;
  }
  const { id, stored } = copySession(session, at);
  if (stored) store(copiedKey(name), idFrom(text));
  return id;
}

function copySession(session: SavedSession, at: number): { id: string; stored: boolean } {
  // A daily or its par line was only a copy for review, which can be made again from the day.
  const [, par, day] = /^(The par line: )?\w+ No\. (\d+)$/.exec(session.note ?? "") ?? [];
  if (day) return { id: (par ? parLineId : dailyId)(Number(day)), stored: true };
  const { id, relation } = place(idOfDeal(session), session);
  // A known game is written again, because it may so far be only in this tab's memory.
  const known = relation === "known" && readGame(id);
  return { id, stored: writeGame(known || { id, at, session }) };
}
