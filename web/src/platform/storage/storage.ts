// Wraps localStorage. If it fails, data is kept in this tab's memory and the player is told once.

import { isFirefox } from "../browser/device";
import { notify } from "../browser/notices";

const PREFIX = "stonetable.";
/** Placeholder for a slot whose old text was set aside and which has no new text yet. */
const VACANT = "-";
const unsaved = new Map<string, string>();
const listeners = new Set<(key: string) => void>();
let warned = false;

/** The prefix of the caches that are deleted when storage is full. */
export const EXPENDABLE = "cache.game.";

function warn(): void {
  if (!warned) {
    notify("This browser will not save your games. You can play on until you close the tab.");
  }
  warned = true;
}

function guarded<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    warn();
    return undefined;
  }
}

function announce(key: string): void {
  for (const listener of [...listeners]) listener(key);
}

export function read(key: string): string | undefined {
  return unsaved.get(key) ?? guarded((storage) => storage.getItem(PREFIX + key)) ?? undefined;
}

/** Writes to storage, or else to this tab's memory. Returns whether the text reached storage. */
export function write(key: string, text: string): boolean {
  if (store(key, text)) return true;
  unsaved.set(key, text);
  warn();
  announce(key);
  return false;
}

/** Writes to storage or not at all, and returns which. Caches give way if there is no room. */
export function store(key: string, text: string): boolean {
  if (!put(key, text)) {
    for (const cache of keys(EXPENDABLE)) remove(cache);
    if (!put(key, text)) return false;
  }
  unsaved.delete(key);
  announce(key);
  return true;
}

function put(key: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, text);
    return localStorage.getItem(PREFIX + key) === text;
  } catch {
    return false;
  }
}

export function remove(key: string): void {
  unsaved.delete(key);
  guarded((storage) => storage.removeItem(PREFIX + key));
  announce(key);
}

/** Every key that begins with `prefix`. */
export function keys(prefix = ""): string[] {
  const stored = (guarded((storage) => Object.keys(storage)) ?? [])
    .filter((key) => key.startsWith(PREFIX + prefix))
    .map((key) => key.slice(PREFIX.length));
  const inMemory = [...unsaved.keys()].filter((key) => key.startsWith(prefix));
  return [...new Set([...stored, ...inMemory])];
}

/** Every stored entry whose key begins with `prefix`. */
export function readAll(prefix = ""): Record<string, string> {
  return Object.fromEntries(keys(prefix).map((key) => [key, read(key) ?? ""]));
}

/** The JSON in `text`, or undefined if there is none. The caller must check its shape. */
// biome-ignore lint/suspicious/noExplicitAny: as with `JSON.parse`.
export function parseStored(text: string | undefined): any {
  try {
    return JSON.parse(text ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

/** The text of every slot whose name begins with `prefix`, by its name. */
export function readSlots(prefix = ""): Record<string, string> {
  return slotsIn(readAll(prefix));
}

/**
 * Picks each slot's current text out of raw storage entries, skipping texts that were set aside.
 */
export function slotsIn(all: Record<string, string>): Record<string, string> {
  const current = Object.entries(all).filter(
    ([key, text]) => !(`${key}~` in all) && text !== VACANT,
  );
  return Object.fromEntries(current.map(([key, text]) => [key.replace(/~+$/, ""), text]));
}

/**
 * Asks the browser not to evict our storage. It may decline, and the API is missing on plain HTTP.
 * Firefox is not asked, because it would interrupt the player with a permission prompt.
 */
export function askToPersist(): void {
  if (!isFirefox()) navigator.storage?.persist?.().catch(() => {});
}

/** Calls `listener` when another tab writes a key. Returns a function that unsubscribes. */
export function watch(listener: (key: string) => void): () => void {
  const heard = ({ key }: StorageEvent) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  };
  addEventListener("storage", heard);
  return () => removeEventListener("storage", heard);
}

/** Like `watch`, but also hears this tab's own changes, such as an import. */
export function watchAll(listener: (key: string) => void): () => void {
  const unwatch = watch(listener);
  listeners.add(listener);
  return () => {
    unwatch();
    listeners.delete(listener);
  };
}

/**
 * One saved document. Unreadable text, perhaps from a newer release, is never overwritten: it is
 * "set aside" under its key, and the slot continues at that key plus "~".
 */
export class Slot {
  constructor(private readonly name: string) {}

  get key(): string {
    let key = this.name;
    while (read(`${key}~`) !== undefined) key += "~";
    return key;
  }

  read(): string | undefined {
    const text = read(this.key);
    return text === VACANT ? undefined : text;
  }

  write(text: string): boolean {
    return write(this.key, text);
  }

  store(text: string): boolean {
    return store(this.key, text);
  }

  /** Empties the slot. Any text that was set aside stays. */
  clear(): void {
    if (this.key === this.name) remove(this.key);
    else write(this.key, VACANT);
  }

  setAside(): void {
    write(`${this.key}~`, VACANT);
  }
}
