// What the player has done but has had no answer to. It is stored, so that it outlives the screen.

import * as v from "valibot";
import { declare } from "../platform/storage/documents";

/** Only this many of the newest entries are kept, since a game may never be opened again. */
const MAX_ENTRIES = 100;

const outboxes = declare({
  key: "cache.outbox",
  schema: v.record(v.string(), v.unknown()),
  backup: false,
});
const outbox = outboxes.at();

export const watchOutbox = (listener: () => void) => outboxes.watch(listener);

/** One kind of unanswered action, with at most one entry for each game. */
export class Outbox<Entry> {
  constructor(private readonly kind: string) {}

  get(game: string): Entry | undefined {
    return outbox.read()?.[`${this.kind}.${game}`] as Entry | undefined;
  }

  games(): string[] {
    const [prefix, keys] = [`${this.kind}.`, Object.keys(outbox.read() ?? {})];
    return keys.flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));
  }

  /** Removes an entry that has been answered, unless a newer one has replaced it. */
  settle(game: string, entry: Entry): void {
    if (JSON.stringify(this.get(game)) === JSON.stringify(entry)) this.set(game, undefined);
  }

  /** Stores the game's entry, or with undefined removes it. */
  set(game: string, entry: Entry | undefined): void {
    if (entry === undefined && this.get(game) === undefined) return;
    const key = `${this.kind}.${game}`;
    const others = Object.entries(outbox.read() ?? {}).filter(([each]) => each !== key);
    outbox.write(Object.fromEntries([...others, [key, entry]].slice(-MAX_ENTRIES)));
  }
}
