// The player's record against each opponent. It holds a short id for every game that was counted,
// so that no game counts twice, even after two browsers' records are merged.

import type { LadderResult } from "../../../platform/api/messages.gen";
import { parseStored, Slot } from "../../../platform/storage/storage";

export const RECORDS = "record.";
const FORMAT = 1;
/** Each outcome's ids are joined into one string, so a count is its length divided by this. */
const ID_LENGTH = 8;
const OUTCOMES = ["won", "helped", "drawn", "lost"] as const;
const BY_MOOD: Record<string, Outcome> = { win: "won", draw: "drawn", loss: "lost" };

/** "helped" is a win with an undo or a hint. It is not also counted in "won". */
export type Outcome = (typeof OUTCOMES)[number];
type Ids = Record<Outcome, string>;
export type Result = [id: string, outcome: Outcome];

const slotOf = (opponent: string) => new Slot(RECORDS + opponent);

function parse(text: string | undefined): Ids | undefined {
  const stored = parseStored(text);
  const whole = (ids: unknown) => typeof ids === "string" && ids.length % ID_LENGTH === 0;
  return stored?.format === FORMAT && OUTCOMES.every((each) => whole(stored[each]))
    ? stored
    : undefined;
}

function idsAgainst(opponent: string): Ids {
  return parse(slotOf(opponent).read()) ?? { won: "", helped: "", drawn: "", lost: "" };
}

function listed(ids: Ids): Result[] {
  const each = new RegExp(`.{${ID_LENGTH}}`, "gs");
  return OUTCOMES.flatMap((outcome) =>
    (ids[outcome].match(each) ?? []).map((id): Result => [id, outcome]),
  );
}

/** The results in a stored record, or undefined if it is damaged. */
export function resultsIn(text: string): Result[] | undefined {
  const ids = parse(text);
  return ids && listed(ids);
}

export function recordAgainst(opponent: string): Record<Outcome, number> {
  const ids = idsAgainst(opponent);
  const counts = OUTCOMES.map((outcome) => [outcome, ids[outcome].length / ID_LENGTH]);
  return Object.fromEntries(counts);
}

/**
 * Counts the results that are new: a game's first result stands. Returns how many were new, and
 * whether the record reached storage. With "store", a record that cannot is not kept in memory.
 */
export function addResults(opponent: string, results: Result[], how: "write" | "store" = "write") {
  const slot = slotOf(opponent);
  if (slot.read() !== undefined && !parse(slot.read())) slot.setAside();
  const ids = idsAgainst(opponent);
  const known = new Set(listed(ids).map(([id]) => id));
  const before = known.size;
  for (const [id, outcome] of results) {
    if (!known.has(id)) ids[outcome] += id;
    known.add(id);
  }
  const stored = slot[how](JSON.stringify({ format: FORMAT, ...ids }));
  return { added: known.size - before, stored };
}

/** Reads a result in Python's form, `ladder.OPPONENT.HEX`. Older releases stored them so. */
export function parseResult(key: string, mood: string): [string, Result] | undefined {
  const [, opponent, hex] = /^ladder\.([\w-]+)\.([0-9a-f]{1,13})$/.exec(key) ?? [];
  if (!opponent || !hex || !Object.hasOwn(BY_MOOD, mood)) return undefined;
  const id = Number.parseInt(hex, 16).toString(36).padStart(ID_LENGTH, "0").slice(-ID_LENGTH);
  return [opponent, [id, BY_MOOD[mood] as Outcome]];
}

/** Sorts results in Python's form by opponent, each with its key. Unreadable ones are skipped. */
export function byOpponent(saves: Record<string, string>): Map<string, Map<string, Result>> {
  const sorted = new Map<string, Map<string, Result>>();
  for (const [key, mood] of Object.entries(saves)) {
    const [opponent, result] = parseResult(key, mood) ?? [];
    if (!opponent || !result) continue;
    sorted.set(opponent, (sorted.get(opponent) ?? new Map()).set(key, result));
  }
  return sorted;
}

export function countResult({ key, text, helped }: LadderResult): void {
  const [opponent, result] = parseResult(key, text) ?? [];
  if (!opponent || !result) return;
  const [id, outcome] = result;
  addResults(opponent, [[id, helped && outcome === "won" ? "helped" : outcome]]);
}
