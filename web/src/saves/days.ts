// What the player has done at each daily. Python reads and rewrites it, and it is never dropped.

import * as v from "valibot";
import { catalogue } from "../platform/api/catalogue.gen";
import type { DayRequest, Summary } from "../platform/api/messages.gen";
import { callApi } from "../platform/api/transport";
import { declare, retryIfChanged } from "../platform/storage/documents";
import { arrived, importGame, summarySchema } from "./games";
import { idFrom } from "./ids";
import { addMissing, DAMAGED, inBatches, NO_ROOM } from "./merging";

const DAYS_A_REQUEST = 200;
/** Ten years of summaries would not fit, so older ones are asked for when they are shown. */
const MAX_SUMMARIES = 200;
/** How many characters of a day's `line` one move takes. */
export const MOVE_LENGTH = 2;

/** By `GAME.DAY`. */
export const days = declare({
  key: "daily.",
  schema: v.object({
    format: v.picklist([1, 2]),
    day: v.pipe(v.number(), v.integer()),
    /** The number of the day on which it was begun. */
    begun: v.number(),
    line: v.string(),
    /** When it was finished, on which day, and 1 for a win, 0 for a draw or -1 for a loss. */
    result: v.nullish(v.looseTuple([v.number(), v.number(), v.number()])),
    /** Later tries: the number, the moves, the seconds since the first finish, and the outcome. */
    tries: v.optional(v.array(v.looseTuple([v.number(), v.string(), v.number(), v.number()]))),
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
          const [result, name] = [merged[here.key], dayName(id)];
          if (!result || result.change === "unreadable") {
            importer.note("left out", { name, why: DAMAGED });
            continue;
          }
          // A game that is about to lose its place is stored first, or the day stays as it is.
          const isSafe = result.games.every((saved) =>
            importGame(arrived(saved), importer, "a first try in progress is kept as a replay"),
          );
          if (!result.text) continue;
          if (isSafe) importer.put(here, result.text, { name, why: result.why });
          else importer.note("left out", { name, why: NO_ROOM });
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

/** By a `SavedDaily`'s key: a digest of its day's text, when it was played, and its summary. */
export const daySummaries = declare({
  key: "cache.dailies",
  schema: v.record(v.string(), v.tuple([v.string(), v.number(), v.unknown()])),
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

/** One game of a day: its first, or a finished later try. */
export interface SavedDaily {
  /** The day's storage key, and for a later try a dot and its moves. */
  key: string;
  game: string;
  day: number;
  /** The moves of a later try. Empty for the first game. */
  line: string;
  /** When it was finished or last played. 0 if that is not known. */
  at: number;
  /** The number of the day on which the daily was begun. */
  begun: number;
  /** 1 for a win, 0 for a draw and -1 for a loss. Undefined until it is finished. */
  outcome?: number;
  summary?: Summary;
}

/** Summaries that this tab has been sent, and that were too old to store. */
let older: Record<string, [digest: string, at: number, summary: unknown]> = {};

const knownSummaries = () => ({ ...older, ...daySummaries.at().read() });

/** Every game of every daily in which the player has moved. A day's latest comes first. */
export function listDailies(): SavedDaily[] {
  const summaries = knownSummaries();
  return days.all().flatMap(([id, { day, begun, line, result, tries = [] }]) => {
    // If the opponent moves first, a day that was only looked at already has one move.
    if (line.length <= MOVE_LENGTH) return [];
    const [entry, game] = [days.at(id), id.split(".")[0] ?? ""];
    const daily = (line: string, at?: number, outcome?: number): SavedDaily => {
      const key = line ? `${entry.key}.${line}` : entry.key;
      const [digest, played = 0, known] = summaries[key] ?? [];
      // A merge can renumber a day's tries, so a summary lasts only as long as the day's text.
      const fresh = v.is(summarySchema, known) && digest === idFrom(entry.text());
      const summary = fresh ? known : undefined;
      return { key, game, day, line, at: at ?? played, begun, outcome, summary };
    };
    const later = tries
      .filter(([, line]) => line)
      .map(([, line, seconds, outcome]) =>
        daily(line, (result?.[0] ?? 0) + seconds * 1000, outcome),
      );
    return [...later.reverse(), daily("", result?.[0], result?.[2])];
  });
}

/** Whether the day holds a finished game with these moves. */
export function holdsTry(game: string, day: number, moves: string): boolean {
  const { line, tries } = dayOf(game, day).read() ?? {};
  return line === moves || !!tries?.some(([, line]) => line === moves);
}

/** Remembers summaries, for drawing the list without Python. `text` is that of the game's day. */
export function noteDailies(
  dailies: (Pick<SavedDaily, "key" | "at" | "summary"> & { text: string | undefined })[],
): void {
  const summaries = knownSummaries();
  for (const { key, text, at, summary } of dailies) {
    if (summary) summaries[key] = [idFrom(text), at, summary];
  }
  const newest = Object.entries(summaries).sort(
    ([, one], [, other]) => (other[1] || Date.now()) - (one[1] || Date.now()),
  );
  older = Object.fromEntries(newest.slice(MAX_SUMMARIES));
  daySummaries.at().tryWrite(Object.fromEntries(newest.slice(0, MAX_SUMMARIES)));
}
