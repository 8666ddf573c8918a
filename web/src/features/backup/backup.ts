// Exports and imports backups of everything in browser storage.

import type { Backup, MergeConflict, Upload } from "../../platform/api/messages.gen";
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

/** Keys that normally differ between browsers, so that a conflict is not worth reporting. */
const MINOR = /^(preference\.|(backed-up|claim|name)$)/;

function everything(): Record<string, string> {
  const kept = Object.entries(readAll()).filter(([key]) => !key.startsWith("cache."));
  return Object.fromEntries(kept);
}

export function pack(): Promise<Backup> {
  return callApi("pack", { now: now(), saves: everything() });
}

export function noteBackup({ day }: Backup): void {
  write(BACKED_UP, String(day));
}

/** Merges a backup into local storage. Returns a message for the player. */
export async function restore(backup: Upload): Promise<string> {
  const { saves: theirs } = await callApi("unpack", backup);
  // Refreshing sets unreadable saves aside, so that the backup's copies can replace them.
  await refreshToday();
  const ours = readSlots();
  const added: Record<string, string> = {};
  const clashes: Record<string, MergeConflict> = {};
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
