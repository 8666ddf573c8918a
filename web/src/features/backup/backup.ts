// Exports and imports backups of everything in browser storage.

import type { Upload } from "../../platform/api/messages.gen";
import { callApi } from "../../platform/api/transport";
import { now } from "../../platform/browser/clock";
import { deflate, toBase64 } from "../../platform/browser/files";
import { askToPersist, readAll, slotsIn, write } from "../../platform/storage/storage";
import { BACKED_UP, refreshToday, today } from "../daily/today";
import { MERGERS } from "./mergers";
import { Report } from "./report";

/**
 * A backup of everything but caches. It is made here and not by Python, so that it has no limit on
 * size and needs no server.
 */
function backupText(indent?: number): string {
  const saves = Object.entries(readAll()).filter(([key]) => !key.startsWith("cache."));
  return JSON.stringify({ format: 1, saves: Object.fromEntries(saves) }, null, indent);
}

export function backupFile() {
  return { name: `stonetable-backup-${now().date}.json`, text: backupText(1) };
}

export async function backupCode(): Promise<string> {
  return `stonetable:${await toBase64(await deflate(new Blob([backupText()])))}`;
}

export async function noteBackup(): Promise<void> {
  await refreshToday();
  const day = today.value?.cards[0]?.day;
  if (day) write(BACKED_UP, String(day));
}

/** Merges a backup into storage. `report` is filled as it goes, so it is true even if this fails. */
export async function restore(backup: Upload, report = new Report()): Promise<Report> {
  const { saves } = await callApi("unpack", backup);
  // Refreshing sets unreadable dailies aside, so that the backup's copies can replace them.
  await refreshToday();
  let rest = Object.entries(slotsIn(saves));
  for (const { keys, merge } of MERGERS) {
    const taken = rest.filter(([key]) => keys.test(key));
    rest = rest.filter(([key]) => !keys.test(key));
    if (taken.length > 0) await merge(Object.fromEntries(taken), report, saves);
  }
  askToPersist();
  await refreshToday();
  return report;
}
