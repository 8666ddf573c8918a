// Exports and imports backups. What is in one, and how it merges, follows from the declarations.

import * as v from "valibot";
import type { Upload } from "../platform/api/messages.gen";
import { callApi } from "../platform/api/transport";
import { now } from "../platform/browser/clock";
import { deflate, toBase64 } from "../platform/browser/files";
import { type AnyKind, CACHE, currentTexts, declared, Kind } from "../platform/storage/documents";
import { askToPersist, readAll } from "../platform/storage/storage";
import { addMissing, DAMAGED } from "./merging";
import { Report } from "./report";

// Loads every declaration in this folder, whichever screens have been opened.
import.meta.glob(["./*.ts", "!./*.test.ts"], { eager: true });

/** Made here and not by Python, so that it has no limit on size and needs no server. */
export function backupText(indent?: number): string {
  const saves = Object.entries(readAll()).filter(([key]) => !key.startsWith(CACHE));
  return JSON.stringify({ format: 1, saves: Object.fromEntries(saves) }, null, indent);
}

export function backupFile() {
  return { name: `stonetable-backup-${now().date}.json`, text: backupText(1) };
}

export async function backupCode(): Promise<string> {
  return `stonetable:${await toBase64(await deflate(new Blob([backupText()])))}`;
}

/** Merges a backup into storage. `report` is filled as it goes, so it is true even if this fails. */
export async function restore(backup: Upload, report = new Report()): Promise<Report> {
  await mergeSaves((await callApi("unpack", backup)).saves, report);
  askToPersist();
  return report;
}

export async function mergeSaves(entries: Record<string, string>, report: Report): Promise<void> {
  const saves = currentTexts(entries);
  const kinds = new Map<AnyKind, [id: string, text: string][]>();
  for (const [key, text] of Object.entries(saves)) {
    if (key.startsWith(CACHE)) continue;
    const kind = declared.find((each) => each.idOf(key) !== undefined) ?? unknownKind(key);
    if (!kinds.has(kind)) kinds.set(kind, []);
    kinds.get(kind)?.push([kind.idOf(key) ?? "", text]);
  }

  for (const [kind, texts] of [...kinds].sort(([one], [other]) => compareKinds(one, other))) {
    const rule = kind.declaration.backup;
    if (!rule) continue;
    const importer = report.importer(rule.noun, saves);
    const incoming = texts.flatMap(([id, text]) => {
      const [here, value] = [kind.at(id), kind.parse(text)];
      if (here.text() === text) return [];
      if (value === undefined) importer.note("left out", { why: DAMAGED });
      return value === undefined ? [] : [{ id, text, value, here }];
    });
    if (incoming.length > 0) await rule.merge(incoming, importer);
  }
}

/** The order of an import. It does not depend on which declarations were loaded first. */
function compareKinds({ declaration: one }: AnyKind, { declaration: other }: AnyKind): number {
  const rank = ({ backup }: typeof one) => Number(backup !== false && !!backup.last);
  return rank(one) - rank(other) || one.key.localeCompare(other.key);
}

/** A key that this release does not know is carried over for the release that does. */
function unknownKind(key: string): AnyKind {
  const backup = addMissing<string>(["item from a newer release", "items from a newer release"]);
  return new Kind<string>({ key, plain: true, schema: v.string(), backup });
}
