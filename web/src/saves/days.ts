// What the player has done at each daily. Python reads and rewrites it, and it is never dropped.

import * as v from "valibot";
import { catalogue } from "../platform/api/catalogue.gen";
import type { DayRequest, Summary } from "../platform/api/messages.gen";
import { callApi } from "../platform/api/transport";
import { declare, retryIfChanged } from "../platform/storage/documents";
import { summarySchema } from "./games";
import { addMissing, inBatches } from "./merging";

const DAYS_A_REQUEST = 200;
/** Ten years of summaries would not fit, so older ones are asked for when they are shown. */
const MAX_SUMMARIES = 200;
/** How many characters of a day's `line` one move takes. */
const MOVE_LENGTH = 2;

/** By `GAME.DAY`. */
export const days = declare({
  key: "daily.",
  schema: v.object({
    format: v.literal(1),
    day: v.pipe(v.number(), v.integer()),
    /** The number of the day on which it was begun. */
    begun: v.number(),
    line: v.string(),
    /** When it was finished, on which day, and 1 for a win, 0 for a draw or -1 for a loss. */
    result: v.nullish(v.looseTuple([v.number(), v.number(), v.number()])),
  }),
  backup: {
    noun: ["daily", "dailies"],
    async merge(incoming, importer) {
      for (const batch of inBatches(incoming, DAYS_A_REQUEST)) {
        const docs = batch.map(({ here }) => here);
        const { merged } = await retryIfChanged(docs, () => {
          const pairs = batch.map(({ here, text }) => [
            here.key,
            { ours: (here.read() && here.text()) ?? null, theirs: text },
          ]);
          return callApi("merge_dailies", { pairs: Object.fromEntries(pairs) });
        });
        for (const { id, here } of batch) {
          const { text, why } = merged[here.key] ?? {};
          if (text) importer.put(here, text, { name: dayName(id), why });
          else importer.note("left out", { name: dayName(id), why });
        }
      }
    },
  },
});

/** The number of the day on which the last backup was made. */
export const backedUp = declare({
  key: "backed-up",
  schema: v.number(),
  backup: addMissing(),
}).at();

/** By a day's key: the line that was summarised, when it was played, and its summary. */
export const daySummaries = declare({
  key: "cache.dailies",
  schema: v.record(v.string(), v.tuple([v.string(), v.number(), summarySchema])),
  backup: false,
});

function dayName(id: string): string {
  const [game, day] = id.split(".");
  return `${catalogue.find(({ name }) => name === game)?.title ?? game} No. ${day}`;
}

export const dayOf = (game: string, day: number) => days.at(`${game}.${day}`);

export const isFinished = (game: string, day: number) => !!dayOf(game, day).read()?.result;

export function dayRequest(game: string, day: number): DayRequest {
  return { game, day, saved: dayOf(game, day).text() ?? null };
}

export interface SavedDaily {
  key: string;
  game: string;
  day: number;
  /** When it was finished or last played. 0 if that is not known. */
  at: number;
  /** The number of the day on which it was begun. */
  begun: number;
  line: string;
  /** 1 for a win, 0 for a draw and -1 for a loss. Undefined until it is finished. */
  outcome?: number;
  summary?: Summary;
}

/** Summaries that this tab has been sent, and that were too old to store. */
let older: Record<string, [line: string, at: number, summary: Summary]> = {};

const knownSummaries = () => ({ ...older, ...daySummaries.at().read() });

/** Every daily in which the player has moved. */
export function listDailies(): SavedDaily[] {
  const summaries = knownSummaries();
  return days.all().flatMap(([id, { day, begun, line, result }]) => {
    // If the opponent moves first, a day that was only looked at already has one move.
    if (line.length <= MOVE_LENGTH) return [];
    const [key, game] = [days.at(id).key, id.split(".")[0] ?? ""];
    const [, played, summary] = summaries[key]?.[0] === line ? summaries[key] : [];
    const at = result?.[0] ?? played ?? 0;
    return [{ key, game, day, at, begun, line, outcome: result?.[2], summary }];
  });
}

/** Remembers the summaries of saved dailies, for drawing the list without Python. */
export function noteDailies(dailies: Pick<SavedDaily, "key" | "line" | "at" | "summary">[]): void {
  const summaries = knownSummaries();
  for (const { key, line, at, summary } of dailies) {
    if (summary) summaries[key] = [line, at, summary];
  }
  const newest = Object.entries(summaries).sort(
    ([, one], [, other]) => (other[1] || Date.now()) - (one[1] || Date.now()),
  );
  older = Object.fromEntries(newest.slice(MAX_SUMMARIES));
  daySummaries.at().tryWrite(Object.fromEntries(newest.slice(0, MAX_SUMMARIES)));
}
