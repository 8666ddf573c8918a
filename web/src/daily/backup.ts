// Moves all that is saved out of this browser, and into it.

import { ask } from "../link/carrier";
import type { Clash, Packed, Upload } from "../link/messages.gen";
import { askToPersist, readAll, readSlots, Slot, slotsIn, write } from "../link/storage";
import { now } from "./clock";
import { BACKED_UP, refreshToday } from "./today";

function everything(): Record<string, string> {
  const kept = Object.entries(readAll()).filter(([key]) => !key.startsWith("cache."));
  return Object.fromEntries(kept);
}

export function pack(): Promise<Packed> {
  return ask("pack", { now: now(), saves: everything() });
}

export function noteBackup({ day }: Packed): void {
  write(BACKED_UP, String(day));
}

/** Merge a backup into what is here. Returns how many saves it added or improved. */
export async function restore(backup: Upload): Promise<number> {
  const { saves: theirs } = await ask("unpack", backup);
  // What cannot be read here is set aside first, so that the backup can take its place.
  await refreshToday();
  const ours = readSlots();
  const added: Record<string, string> = {};
  const clashes: Record<string, Clash> = {};
  for (const [name, text] of Object.entries(slotsIn(theirs))) {
    if (!Object.hasOwn(ours, name)) added[name] = text;
    else if (ours[name] !== text) clashes[name] = { ours: ours[name] as string, theirs: text };
  }
  const { saves: better } = await ask("merge", { clashes });
  const changes = Object.entries({ ...added, ...better });
  for (const [name, text] of changes) new Slot(name).write(text);
  askToPersist();
  await refreshToday();
  return changes.length;
}
