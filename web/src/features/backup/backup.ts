// Moves all that is saved out of this browser, and into it.

import type { Clash, Packed, Upload } from "../../platform/api/messages.gen";
import { callApi } from "../../platform/api/transport";
import { now } from "../../platform/browser/clock";
import {
  askToPersist,
  readAll,
  readSlots,
  Slot,
  slotsIn,
  write,
} from "../../platform/storage/storage";
import { BACKED_UP, refreshToday } from "../daily/today";

/** Saves that are expected to differ between browsers. */
const MINOR = /^(preference\.|(backed-up|claim|name)$)/;

function everything(): Record<string, string> {
  const kept = Object.entries(readAll()).filter(([key]) => !key.startsWith("cache."));
  return Object.fromEntries(kept);
}

export function pack(): Promise<Packed> {
  return callApi("pack", { now: now(), saves: everything() });
}

export function noteBackup({ day }: Packed): void {
  write(BACKED_UP, String(day));
}

/** Merge a backup into what is here. Returns what happened, in words. */
export async function restore(backup: Upload): Promise<string> {
  const { saves: theirs } = await callApi("unpack", backup);
  // What cannot be read here is set aside first, so that the backup can take its place.
  await refreshToday();
  const ours = readSlots();
  const added: Record<string, string> = {};
  const clashes: Record<string, Clash> = {};
  for (const [name, text] of Object.entries(slotsIn(theirs))) {
    if (!Object.hasOwn(ours, name)) added[name] = text;
    else if (ours[name] !== text) clashes[name] = { ours: ours[name] as string, theirs: text };
  }
  const { saves: better } = await callApi("merge", { clashes });
  const changes = Object.entries({ ...added, ...better });
  for (const [name, text] of changes) new Slot(name).write(text);
  askToPersist();
  await refreshToday();
  const kept = Object.keys(clashes).some((name) => !(name in better) && !MINOR.test(name));
  if (kept) return "Imported. Where the two differed, what was here has been kept.";
  return changes.length
    ? "Imported. Your results have been merged."
    : "You already have all of that.";
}
