// The player's record against each opponent. It holds a short id for every game that was counted,
// so that no game counts twice, even after two browsers' records are merged.

import * as v from "valibot";
import type { LadderResult } from "../platform/api/messages.gen";
import { declare, type Importer, type Kind, type Noun } from "../platform/storage/documents";

/** Each outcome's ids are joined into one string, so a count is its length divided by this. */
const ID_LENGTH = 8;
/** Best first. "helped" is a win with help, which is not also counted in "won". */
const OUTCOMES = ["won", "helped", "drawn", "lost"] as const;
const BY_ENDING = { win: "won", draw: "drawn", loss: "lost" } as const;

export type Outcome = (typeof OUTCOMES)[number];
export type Result = [id: string, outcome: Outcome];
type StoredRecord = { format: 1 } & Record<Outcome, string>;

export const RESULT: Noun = ["result against an opponent", "results against opponents"];

const ids = v.pipe(
  v.string(),
  v.check(({ length }) => length % ID_LENGTH === 0),
);

/** By opponent. */
export const records: Kind<StoredRecord> = declare({
  key: "record.",
  schema: v.object({ format: v.literal(1), won: ids, helped: ids, drawn: ids, lost: ids }),
  backup: {
    noun: RESULT,
    merge(incoming, importer) {
      for (const { id, value } of incoming) importResults(id, resultsIn(value), importer);
    },
  },
});

function resultsIn(record: StoredRecord | undefined): Result[] {
  const each = new RegExp(`.{${ID_LENGTH}}`, "gs");
  return OUTCOMES.flatMap((outcome) =>
    (record?.[outcome].match(each) ?? []).map((id): Result => [id, outcome]),
  );
}

export function recordAgainst(opponent: string): Record<Outcome, number> {
  const record = records.at(opponent).read();
  const counts = OUTCOMES.map((outcome) => [outcome, (record?.[outcome].length ?? 0) / ID_LENGTH]);
  return Object.fromEntries(counts);
}

/** The record with these results in it. A game counts once, with the best result that it has had. */
function withResults(opponent: string, results: Result[]) {
  const before = new Map(resultsIn(records.at(opponent).read()));
  const after = new Map(before);
  for (const [id, outcome] of results) {
    if (OUTCOMES.indexOf(outcome) <= OUTCOMES.indexOf(after.get(id) ?? "lost")) {
      after.set(id, outcome);
    }
  }
  const record: StoredRecord = { format: 1, won: "", helped: "", drawn: "", lost: "" };
  for (const [id, outcome] of after) record[outcome] += id;
  const improved = [...before].filter(([id, outcome]) => after.get(id) !== outcome).length;
  return { record, added: after.size - before.size, improved };
}

/** Returns whether the record reached storage. */
export function addResults(opponent: string, results: Result[]): boolean {
  return records.at(opponent).write(withResults(opponent, results).record);
}

export function importResults(opponent: string, results: Result[], importer: Importer): void {
  const { record, added, improved } = withResults(opponent, results);
  if (added + improved === 0) return;
  const details = { outcome: "added", count: added } as const;
  if (importer.put(records.at(opponent), records.format(record), details)) {
    importer.note("updated", { count: improved, why: "the backup's result was better" });
  }
}

/** Reads a result in Python's form: an `id` of `OPPONENT.HEX`, and "win", "draw" or "loss". */
export function parseResult(id: string, ending: string): [string, Result] | undefined {
  const [, opponent, hex] = /^([\w-]+)\.([0-9a-f]{1,13})$/.exec(id) ?? [];
  if (!opponent || !hex || !Object.hasOwn(BY_ENDING, ending)) return undefined;
  const short = Number.parseInt(hex, 16).toString(36).padStart(ID_LENGTH, "0").slice(-ID_LENGTH);
  return [opponent, [short, BY_ENDING[ending as keyof typeof BY_ENDING]]];
}

export function countResult({ key, text, helped }: LadderResult): void {
  const [opponent, result] = parseResult(key.replace("ladder.", ""), text) ?? [];
  if (!opponent || !result) return;
  const [id, outcome] = result;
  addResults(opponent, [[id, helped && outcome === "won" ? "helped" : outcome]]);
}
