// The browser's storage. Where it fails, this tab's memory stands in, with one notice.

import { notify } from "../browser/notices";

const PREFIX = "stonetable.";
/** Marks a slot that has moved on, and holds nothing yet. */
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
    // Storage that takes a write but fails a read is no use either.
    if (storage.getItem(PREFIX + key) === text) unsaved.delete(key);
  });
}

/** All that is saved under keys that begin with `prefix`. */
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

/** Of all these keys and texts, the current text of each slot. */
export function slotsIn(all: Record<string, string>): Record<string, string> {
  const current = Object.entries(all).filter(
    ([key, text]) => !(`${key}~` in all) && text !== VACANT,
  );
  return Object.fromEntries(current.map(([key, text]) => [key.replace(/~+$/, ""), text]));
}

/** Ask the browser not to evict what is saved. It may say no, and plain http cannot ask. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => {});
}

/** Hear of what other tabs write. Returns a function that stops listening. */
export function watch(listener: (key: string) => void): () => void {
  const heard = ({ key }: StorageEvent) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  };
  addEventListener("storage", heard);
  return () => removeEventListener("storage", heard);
}

/**
 * One saved document. Text that cannot be read, perhaps a newer release's, is never overwritten:
 * the slot moves on to the same key with one more "~".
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
