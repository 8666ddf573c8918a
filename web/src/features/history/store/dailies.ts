// First tries at dailies, as the history sees them. They are stored by day, and never dropped.

import type { Summary } from "../../../platform/api/messages.gen";
import { parseStored, read, readSlots, store } from "../../../platform/storage/storage";
import { asSummary } from "./games";

export const DAILIES = "daily.";
const SUMMARIES = "cache.dailies";
/** Ten years of summaries would not fit, so older ones are asked for when they are shown. */
const MOST_SUMMARIES = 200;

export interface KeptDaily {
  key: string;
  text: string;
  game: string;
  day: number;
  /** When it was finished or last played. 0 if that is not known. */
  at: number;
  /** The number of the day on which it was begun. */
  begun: number;
  /** 1 for a win, 0 for a draw and -1 for a loss. Undefined until it is finished. */
  outcome?: number;
  summary?: Summary;
}

/** By key: the line that was summarised, when it was played, and its summary. */
type Cached = Record<string, [line: string, at: number, summary: Summary]>;

/** Summaries that this tab has been sent, and that were too old to store. */
let older: Cached = {};

const cached = (): Cached => ({ ...older, ...parseStored(read(SUMMARIES)) });

/** Every daily in which the player has moved. */
export function listDailies(): KeptDaily[] {
  const summaries = cached();
  return Object.entries(readSlots(DAILIES)).flatMap(([key, text]) => {
    const { format, day, begun, line, result } = parseStored(text) ?? {};
    // One move, of two digits, may be only the opponent's.
    if (format !== 1 || !Number.isInteger(day) || !(line?.length > 2)) return [];
    const known = summaries[key]?.[0] === line ? summaries[key] : undefined;
    const at = Number(result?.[0] ?? known?.[1]) || 0;
    const game = key.split(".")[1] ?? "";
    const [outcome, summary] = [result?.[2], asSummary(known?.[2])];
    return [{ key, text, game, day, at, begun: Number(begun) || day, outcome, summary }];
  });
}

/** Remembers the summaries of saved dailies, for drawing the list without Python. */
export function noteDailies(dailies: Pick<KeptDaily, "key" | "text" | "at" | "summary">[]): void {
  const summaries = cached();
  for (const { key, text, at, summary } of dailies) {
    if (summary) summaries[key] = [parseStored(text)?.line, at, summary];
  }
  const age = ([, entry]: [string, Cached[string]]) => -(entry?.[1] || Date.now());
  const newest = Object.entries(summaries).sort((one, other) => age(one) - age(other));
  older = Object.fromEntries(newest.slice(MOST_SUMMARIES));
  store(SUMMARIES, JSON.stringify(Object.fromEntries(newest.slice(0, MOST_SUMMARIES))));
}
