// What this browser can compute again or do without. None of it is backed up.

import * as v from "valibot";
import type { Requests } from "../platform/api/messages.gen";
import { readManifest } from "../platform/site/manifest";
import { type Doc, declare, fromPython, type Kind } from "../platform/storage/documents";
import { EXPENDABLE } from "../platform/storage/storage";
import { idFrom } from "./ids";

/** Only the newest caches of games are kept, since one can be several times the size of its game. */
const MAX_GAME_CACHES = 30;

/** A result of Python's, with a digest of the release that computed it and of its input. */
const computed = v.object({ version: v.string(), at: v.number(), value: fromPython<unknown>() });
type Computed = v.InferInput<typeof computed>;

const gameCaches = declare({ key: EXPENDABLE, schema: computed, backup: false });
const homeCache = declare({ key: "cache.home", schema: computed, backup: false });

/** A result that is missing again once its input changes, or the site's client or Python does. */
export class Cache<Value> {
  private readonly doc: Doc<Computed>;
  private readonly version: string;

  constructor(
    private readonly kind: Kind<Computed>,
    id = "",
    input = "",
  ) {
    this.doc = kind.at(id);
    this.version = idFrom(readManifest()?.version, input);
  }

  read(): Value | undefined {
    const cached = this.doc.read();
    return cached?.version === this.version ? (cached.value as Value) : undefined;
  }

  write(value: Value): void {
    if (this.doc.text() === undefined) {
      const newestFirst = this.kind.all().sort(([, one], [, other]) => other.at - one.at);
      for (const [id] of newestFirst.slice(MAX_GAME_CACHES - 1)) this.kind.at(id).remove();
    }
    this.doc.tryWrite({ version: this.version, at: Date.now(), value });
  }

  watchOtherTabs(listener: () => void): () => void {
    return this.doc.watchOtherTabs(listener);
  }
}

export const cacheOfHome = <Value>() => new Cache<Value>(homeCache);

/** A result that belongs to the session `saved`, and is removed with its game. */
export const cacheOfGame = <Value>(game: string, id: string, name: string, saved: string) =>
  new Cache<Value>(gameCaches, `${game}.${id}.${name}`, saved);

export function dropCaches(game: string, id: string): void {
  for (const [each] of gameCaches.all(`${game}.${id}.`)) gameCaches.at(each).remove();
}

/** By game id, the request that makes a new game, until it is answered. */
export const openings = declare({
  key: "cache.opening.",
  schema: v.object({
    name: v.custom<keyof Requests>((name) => typeof name === "string"),
    request: fromPython<object>(),
  }),
  backup: false,
});

/** By game: present once a free game has been started. */
export const started = declare({ key: "cache.started.", schema: v.literal(true), backup: false });

/** By game, the id of the game last reviewed, for an address that names none. */
export const lastReviewed = declare({
  key: "cache.reviewed.",
  plain: true,
  schema: v.string(),
  backup: false,
});

/**
 * Under a game's name, the moves so far in its guided game, with spaces between them. Under
 * `GAME.day`, the day of the daily whose link brought the player to the guided path.
 */
export const guide = declare({
  key: "cache.guide.",
  plain: true,
  schema: v.string(),
  backup: false,
});
