// What the merges of several kinds share.

import type { BackupRule, Noun } from "../platform/storage/documents";

export const DAMAGED = "it could not be read";
export const NO_ROOM = "this browser's storage is full or switched off";

/** Adds what is missing here, and keeps what is here. */
export function addMissing<Value>(noun?: Noun): BackupRule<Value> {
  return {
    noun,
    merge(incoming, importer) {
      for (const { here, text } of incoming) {
        if (here.read() === undefined) importer.put(here, text);
        else importer.note("left out", { why: "the one here was kept" });
      }
    },
  };
}

export function* inBatches<Item>(items: Item[], size: number): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
