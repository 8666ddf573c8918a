// How each kind of saved data is merged from a backup. To add a kind, add a row to `MERGERS`.

import { findGame } from "../../games";
import { callApi } from "../../platform/api/transport";
import { parseStored, Slot } from "../../platform/storage/storage";
import { addResults, byOpponent, RECORDS, type Result, resultsIn } from "../history/store/ladder";
import { mergeDrafts } from "./mergeDrafts";
import { mergeEndgames } from "./mergeEndgames";
import { mergeGames } from "./mergeGames";
import { inBatches, type Merge } from "./merging";
import { DAMAGED, type Noun } from "./report";

const DAILY: Noun = ["daily", "dailies"];
const RESULT: Noun = ["result against an opponent", "results against opponents"];
const SEAT: Noun = ["seat in an online game", "seats in online games"];
const SETTING: Noun = ["setting", "settings"];
const OTHER: Noun = ["item from a newer release", "items from a newer release"];
const DAILIES_A_REQUEST = 200;

function dailyName(key: string): string {
  const [, game, day] = key.split(".");
  return `${findGame(game)?.title ?? game} No. ${day}`;
}

const mergeDailies: Merge = async (saves, report) => {
  const differing = Object.entries(saves).filter(([key, text]) => new Slot(key).read() !== text);
  for (const batch of inBatches(differing, DAILIES_A_REQUEST)) {
    const pairs = Object.fromEntries(
      batch.map(([key, theirs]) => [key, { ours: new Slot(key).read() ?? null, theirs }]),
    );
    const { merged } = await callApi("merge_dailies", { pairs });
    for (const [key, { text, why }] of Object.entries(merged)) {
      const [slot, ours, name] = [new Slot(key), pairs[key]?.ours, dailyName(key)];
      if (text === null) report.note("left out", DAILY, { name, why });
      else if ((slot.read() ?? null) !== ours) {
        report.note("left out", DAILY, { name, why: "it is being played in another tab" });
      } else report.noteWrite(slot.store(text), ours ? "replaced" : "added", DAILY, { name, why });
    }
  }
};

const mergeResults: Merge = (saves, report) => {
  const add = (opponent: string, results: Result[]) => {
    const { added, stored } = addResults(opponent, results, "store");
    report.noteWrite(stored, "added", RESULT, { count: added });
  };
  const single = byOpponent(saves);
  for (const [key, text] of Object.entries(saves)) {
    const results = key.startsWith(RECORDS) && resultsIn(text);
    if (results) add(key.slice(RECORDS.length), results);
    else if (!single.get(key.split(".")[1] ?? "")?.has(key)) {
      report.note("left out", RESULT, { why: DAMAGED });
    }
  }
  for (const [opponent, results] of single) add(opponent, [...results.values()]);
};

/** A seat that was removed here has a null token, and comes back. */
const mergeSeats: Merge = (saves, report) => {
  for (const [key, text] of Object.entries(saves)) {
    const slot = new Slot(key);
    const [ours, theirs] = [parseStored(slot.read()), parseStored(text)];
    if (theirs?.token === null || slot.read() === text) continue;
    if (theirs?.format !== 1 || typeof theirs.token !== "string") {
      report.note("left out", SEAT, { why: DAMAGED });
    } else if (!ours?.token) report.noteWrite(slot.store(text), "added", SEAT);
    else if (ours.token !== theirs.token) {
      report.note("left out", SEAT, { why: "this browser holds the other seat" });
    }
  }
};

/** Adds what is missing here, and keeps what is here. With no noun, it reports nothing. */
function addMissing(noun?: Noun, isWhole = (_text: string, _key: string) => true): Merge {
  return (saves, report) => {
    for (const [key, text] of Object.entries(saves)) {
      const slot = new Slot(key);
      if (slot.read() === text) continue;
      const why =
        slot.read() !== undefined ? "the one here was kept" : !isWhole(text, key) && DAMAGED;
      const stored = !why && slot.store(text);
      if (noun && why) report.note("left out", noun, { why });
      else if (noun) report.noteWrite(stored, "added", noun);
    }
  };
}

const isSetting = (text: string, key: string) => key === "name" || parseStored(text) !== undefined;

/** Each key goes to the first row that matches it. Results come first, in case room runs out. */
export const MERGERS: { keys: RegExp; merge: Merge }[] = [
  { keys: /^daily\./, merge: mergeDailies },
  { keys: /^(record|ladder)\./, merge: mergeResults },
  { keys: /^endgames\./, merge: mergeEndgames },
  { keys: /^seat\./, merge: mergeSeats },
  { keys: /^(history|game|practice)\./, merge: mergeGames },
  { keys: /^draft\./, merge: mergeDrafts },
  { keys: /^(preference\.|name$)/, merge: addMissing(SETTING, isSetting) },
  { keys: /^(backed-up|claim)$/, merge: addMissing() },
  // These describe the other browser's storage, and mean nothing here.
  { keys: /^(cache|copied)\./, merge: () => {} },
  { keys: /^/, merge: addMissing(OTHER) },
];
