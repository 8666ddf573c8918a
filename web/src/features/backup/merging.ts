// What the mergers share.

import type { Report } from "./report";

type Saves = Record<string, string>;

/** Merges one kind of save into storage, and reports each change. `backup` has every kind. */
export type Merge = (saves: Saves, report: Report, backup: Saves) => void | Promise<void>;

export function* inBatches<Item>(items: Item[], size: number): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
