// What the player has done but has had no answer to. It is stored, so that it outlives the screen.

import { read, write } from "../../platform/storage/storage";

const KEY = "cache.outbox";
/** Only this many of the newest entries are kept, since a game may never be opened again. */
const MAX_ENTRIES = 100;

function entries(): [string, unknown][] {
  try {
    return Object.entries(JSON.parse(read(KEY) ?? "{}"));
  } catch {
    return [];
  }
}

/** One kind of unanswered action, with at most one entry for each game. */
export class Outbox<Entry> {
  constructor(private readonly kind: string) {}

  get(game: string): Entry | undefined {
    return entries().find(([key]) => key === `${this.kind}.${game}`)?.[1] as Entry | undefined;
  }

  games(): string[] {
    const prefix = `${this.kind}.`;
    return entries().flatMap(([key]) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));
  }

  /** Removes an entry that has been answered, unless a newer one has replaced it. */
  settle(game: string, entry: Entry): void {
    if (JSON.stringify(this.get(game)) === JSON.stringify(entry)) this.set(game, undefined);
  }

  /** Stores the game's entry, or with undefined removes it. */
  set(game: string, entry: Entry | undefined): void {
    if (entry === undefined && this.get(game) === undefined) return;
    const key = `${this.kind}.${game}`;
    const kept = [...entries().filter(([each]) => each !== key), [key, entry]];
    write(KEY, JSON.stringify(Object.fromEntries(kept.slice(-MAX_ENTRIES))));
  }
}
