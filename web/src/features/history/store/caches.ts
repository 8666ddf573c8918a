// Results that belong to one game and can be computed again, such as a review's judgements.

import {
  EXPENDABLE,
  keys,
  parseStored,
  read,
  remove,
  store,
} from "../../../platform/storage/storage";
import { idFrom } from "./ids";

/** Only the newest caches are kept, since one can be several times the size of its game. */
const MOST = 30;
/** Identifies this build by its hashed file name. Another release may compute other results. */
const RELEASE = import.meta.url;

const prefixOf = (game: string, id: string) => `${EXPENDABLE}${game}.${id}.`;

/** A cache that is empty again once the game changes, and is removed with the game. */
export class GameCache<Value> {
  private readonly key: string;
  private readonly version: string;

  /** `saved` is the session that the value was computed from. */
  constructor(game: string, id: string, name: string, saved: string) {
    this.key = prefixOf(game, id) + name;
    this.version = idFrom(RELEASE, saved);
  }

  read(): Value | undefined {
    const cached = parseStored(read(this.key));
    return cached?.version === this.version ? cached.value : undefined;
  }

  write(value: Value): void {
    if (read(this.key) === undefined) makeRoom();
    store(this.key, JSON.stringify({ version: this.version, at: Date.now(), value }));
  }
}

function makeRoom(): void {
  const newestFirst = keys(EXPENDABLE)
    .map((key) => ({ key, at: Number(parseStored(read(key))?.at) || 0 }))
    .sort((one, other) => other.at - one.at);
  for (const { key } of newestFirst.slice(MOST - 1)) remove(key);
}

export function dropCaches(game: string, id: string): void {
  for (const key of keys(prefixOf(game, id))) remove(key);
}
