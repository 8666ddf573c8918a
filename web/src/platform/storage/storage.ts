// Wraps localStorage. If it fails, data is kept in this tab's memory and the player is told once.

import { notify } from "../browser/notices";

const PREFIX = "stonetable.";
/** Placeholder for a slot whose old text was set aside and which has no new text yet. */
const VACANT = "-";
const unsaved = new Map<string, string>();
let warned = false;

function guarded<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    if (!warned) {
      notify("This browser will not save your games. You can play on until you close the tab.");
    }
    warned = true;
    return undefined;
  }
}

export function read(key: string): string | undefined {
  return unsaved.get(key) ?? guarded((storage) => storage.getItem(PREFIX + key)) ?? undefined;
}

export function write(key: string, text: string): void {
  unsaved.set(key, text);
  guarded((storage) => {
    storage.setItem(PREFIX + key, text);
    // Keep the in-memory copy unless the write can be read back.
    if (storage.getItem(PREFIX + key) === text) unsaved.delete(key);
  });
}

/** Every stored entry whose key begins with `prefix`. */
export function readAll(prefix = ""): Record<string, string> {
  const stored = guarded((storage) => Object.entries<string>(storage)) ?? [];
  const ours = stored.flatMap(([key, text]) =>
    key.startsWith(PREFIX) ? [[key.slice(PREFIX.length), text] as const] : [],
  );
  return Object.fromEntries([...ours, ...unsaved].filter(([key]) => key.startsWith(prefix)));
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
 */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => {});
}

/** Calls `listener` when another tab writes a key. Returns a function that unsubscribes. */
export function watch(listener: (key: string) => void): () => void {
  const heard = ({ key }: StorageEvent) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  };
  addEventListener("storage", heard);
  return () => removeEventListener("storage", heard);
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

  write(text: string): void {
    write(this.key, text);
  }

  setAside(): void {
    write(`${this.key}~`, VACANT);
  }
}
