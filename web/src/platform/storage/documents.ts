// How a kind of stored document is declared, parsed, changed and set aside. The kinds are in `saves/`.
//
// Text that cannot be read, perhaps a newer release's, is never overwritten. It is "set aside": it
// stays under its key, and the document continues at that key plus "~".

import * as v from "valibot";
import { isKind } from "../api/errors";
import { notify } from "../browser/notices";
import * as storage from "./storage";

/** The text of a document that was set aside and has not been written since. */
const VACANT = "-";

/** Every release leaves keys with this prefix out of its backups, even those that it does not know. */
export const CACHE = "cache.";

export type Declaration<Value> = {
  /** Only checks: a value is used as it was stored, with any keys that a newer release added. */
  schema: v.GenericSchema<Value, unknown>;
  /** Whether the value is stored as plain text, and not as JSON. */
  plain?: Value extends string ? true : never;
} & (
  | { key: `${typeof CACHE}${string}`; backup: false }
  | { key: string; backup: BackupRule<NoInfer<Value>> }
);

/** How a backup's documents of one kind join those in this browser. */
export interface BackupRule<Value> {
  /** What the import's report calls them. Without it, they are not reported. */
  noun?: Noun;
  /** Whether they are imported after all other kinds, because they matter least if room runs out. */
  last?: boolean;
  /** It is given only the documents that fit the schema, and that differ from the ones here. */
  merge(incoming: Incoming<Value>[], importer: Importer): void | Promise<void>;
}

export interface Incoming<Value> {
  id: string;
  text: string;
  value: Value;
  /** The document with the same key in this browser. */
  here: Doc<Value>;
}

export type Noun = [one: string, many: string];
export type Outcome = "added" | "updated" | "left out" | "removed";

export interface Details {
  /** For a document of another kind than the one being merged. */
  noun?: Noun;
  why?: string;
  name?: string;
  count?: number;
}

/** A merge writes through this, so that the report counts only what reached storage. */
export interface Importer {
  /** Stores `text` if there is room, reports what happened, and returns whether it was stored. */
  put<Value>(doc: Doc<Value>, text: string, details?: Details & { outcome?: Outcome }): boolean;
  note(outcome: Outcome, details: Details): void;
  /** The whole backup, by key. */
  saves: Record<string, string>;
}

// biome-ignore lint/suspicious/noExplicitAny: a list of kinds has values of many types.
export type AnyKind = Kind<any>;

export const declared: AnyKind[] = [];

/** A `key` that ends in a dot is a prefix, which each document follows with its id. */
export function declare<Value>(declaration: Declaration<Value>): Kind<Value> {
  const kind = new Kind(declaration);
  declared.push(kind);
  return kind;
}

export class Kind<Value> {
  constructor(readonly declaration: Declaration<Value>) {}

  at(id = ""): Doc<Value> {
    return new Doc(this, this.declaration.key + id);
  }

  /** The id in a storage key, or undefined if the key is of another kind. */
  idOf(key: string): string | undefined {
    const [own, bare] = [this.declaration.key, withoutTildes(key)];
    const matches = own.endsWith(".") ? bare.startsWith(own) : bare === own;
    return matches ? bare.slice(own.length) : undefined;
  }

  /** The value in `text`, or undefined if it does not fit the schema. */
  parse(text: string | undefined): Value | undefined {
    if (text === undefined) return undefined;
    try {
      const value = this.declaration.plain ? text : JSON.parse(text);
      return v.is(this.declaration.schema, value) ? value : undefined;
    } catch {
      return undefined;
    }
  }

  format(value: Value): string {
    return this.declaration.plain ? String(value) : JSON.stringify(value);
  }

  /** By key, the text of each document whose id begins with `prefix`, readable or not. */
  texts(prefix = ""): Record<string, string> {
    return currentTexts(storage.readAll(this.declaration.key + prefix));
  }

  /** Each readable document whose id begins with `prefix`. */
  all(prefix = ""): [id: string, value: Value][] {
    return Object.entries(this.texts(prefix)).flatMap(([key, text]): [string, Value][] => {
      const [id, value] = [this.idOf(key), this.parse(text)];
      return id === undefined || value === undefined ? [] : [[id, value]];
    });
  }

  /** Calls `listener` when any tab changes a document. Returns a function that unsubscribes. */
  watch(listener: (id: string, elsewhere: boolean) => void): () => void {
    return storage.watch((key, elsewhere) => {
      const id = this.idOf(key);
      if (id !== undefined) listener(id, elsewhere);
    });
  }

  /** Like `watch`, for other tabs' changes only. The listener is given the document's key. */
  watchOtherTabs(listener: (key: string) => void): () => void {
    return this.watch((id, elsewhere) => elsewhere && listener(this.at(id).key));
  }
}

/** One document, which may not exist yet. */
export class Doc<Value> {
  constructor(
    private readonly kind: Kind<Value>,
    readonly key: string,
  ) {}

  text(): string | undefined {
    const text = storage.read(this.storageKey());
    return text === VACANT && this.storageKey() !== this.key ? undefined : text;
  }

  read(): Value | undefined {
    return this.kind.parse(this.text());
  }

  /** Writes to storage, or else to this tab's memory. Returns whether it reached storage. */
  write(value: Value): boolean {
    return this.writeText(this.kind.format(value));
  }

  /** Like `write`, for text that Python made. Parsing it would reorder keys that are numbers. */
  writeText(text: string): boolean {
    return storage.write(this.writableKey(), text);
  }

  /** Writes to storage or not at all, and returns which. */
  tryWrite(value: Value): boolean {
    return this.tryWriteText(this.kind.format(value));
  }

  tryWriteText(text: string): boolean {
    return storage.tryWrite(this.writableKey(), text);
  }

  /** Any text that was set aside stays. */
  remove(): void {
    if (this.text() === undefined) return;
    if (this.storageKey() === this.key) storage.remove(this.key);
    else storage.write(this.storageKey(), VACANT);
  }

  /** Sets the text aside, and tells the player. */
  setAside(cause = ""): void {
    notify(`Some saved data could not be read. It has been kept as it was. ${cause}`.trim());
    storage.write(`${this.storageKey()}~`, VACANT);
  }

  /**
   * Sends a request about the text, and returns a response that is about the text stored now. Text
   * that Python cannot read is set aside, and the request is made again without it.
   */
  async ask<Response>(request: (text: string | null) => Promise<Response>): Promise<Response> {
    const response = await retryIfChanged([this], ([text = null]) =>
      request(text).catch((error) => {
        if (text === null || !isKind(error, "unreadable")) throw error;
        if (this.text() === text) this.setAside(error.message);
      }),
    );
    // After a caught error the text has always changed, so the request was made again.
    return response as Response;
  }

  /** Like `ask`, and stores the text that `pick` finds in the response, if that is not null. */
  update<Response>(
    request: (text: string | null) => Promise<Response>,
    pick: (response: Response) => string | null,
  ): Promise<Response> {
    return this.ask(request).then((response) => {
      const text = pick(response);
      if (text !== null && text !== this.text()) this.writeText(text);
      return response;
    });
  }

  /** Calls `listener` when another tab changes it. Returns a function that unsubscribes. */
  watchOtherTabs(listener: () => void): () => void {
    return storage.watch((key, elsewhere) => {
      if (elsewhere && withoutTildes(key) === this.key) listener();
    });
  }

  private storageKey(): string {
    let key = this.key;
    while (storage.read(`${key}~`) !== undefined) key += "~";
    return key;
  }

  private writableKey(): string {
    const isUnreadable = () => this.text() !== undefined && this.read() === undefined;
    if (this.kind.declaration.backup && isUnreadable()) this.setAside();
    return this.storageKey();
  }
}

/** Makes a request about some documents' texts, and repeats it if one changed before it was answered. */
export async function retryIfChanged<Response>(
  docs: { text(): string | undefined }[],
  request: (texts: (string | undefined)[]) => Promise<Response>,
): Promise<Response> {
  for (;;) {
    const texts = docs.map((doc) => doc.text());
    const response = await request(texts);
    if (docs.every((doc, index) => doc.text() === texts[index])) return response;
  }
}

const withoutTildes = (key: string) => key.replace(/~+$/, "");

/** Picks each document's text out of raw storage entries, skipping those that were set aside. */
export function currentTexts(entries: Record<string, string>): Record<string, string> {
  const current = Object.entries(entries).filter(
    ([key, text]) => !(`${key}~` in entries) && !(text === VACANT && key.endsWith("~")),
  );
  return Object.fromEntries(current.map(([key, text]) => [withoutTildes(key), text]));
}

/** The schema of an object that Python made, and that the client passes on without checking. */
export const fromPython = <Value>() =>
  v.custom<Value>((value) => typeof value === "object" && value !== null);
