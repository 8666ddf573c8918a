// The browser's storage. Where it fails, this tab's memory stands in, with one notice.

import { notify } from "./notices";

const PREFIX = "stonetable.";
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

const VACANT = "-";
