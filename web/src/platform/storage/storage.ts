// Wraps localStorage. If it fails, data is held in this tab's memory and the player is told once.

import { isFirefox } from "../browser/device";
import { notify } from "../browser/notices";

const PREFIX = "stonetable.";
const inMemory = new Map<string, string>();
const listeners = new Set<Listener>();
let warned = false;

/** `elsewhere` says that another tab made the change. */
export type Listener = (key: string, elsewhere: boolean) => void;

/** The prefix of the caches that are deleted when storage is full. */
export const EXPENDABLE = "cache.game.";

function warn(): void {
  if (!warned) {
    notify("This browser will not save your games. You can play on until you close the tab.", {
      lasting: true,
    });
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
  for (const listener of [...listeners]) listener(key, false);
}

export function read(key: string): string | undefined {
  return inMemory.get(key) ?? guarded((storage) => storage.getItem(PREFIX + key)) ?? undefined;
}

/** Writes to storage, or else to this tab's memory. Returns whether the text reached storage. */
export function write(key: string, text: string): boolean {
  if (tryWrite(key, text)) return true;
  inMemory.set(key, text);
  warn();
  announce(key);
  return false;
}

/** Writes to storage or not at all, and returns which. Caches give way if there is no room. */
export function tryWrite(key: string, text: string): boolean {
  if (!setItem(key, text)) {
    for (const cache of keys(EXPENDABLE)) remove(cache);
    if (!setItem(key, text)) return false;
  }
  inMemory.delete(key);
  announce(key);
  return true;
}

function setItem(key: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, text);
    return localStorage.getItem(PREFIX + key) === text;
  } catch {
    return false;
  }
}

export function remove(key: string): void {
  inMemory.delete(key);
  guarded((storage) => storage.removeItem(PREFIX + key));
  announce(key);
}

/** Every key that begins with `prefix`. */
export function keys(prefix = ""): string[] {
  const stored = (guarded((storage) => Object.keys(storage)) ?? [])
    .filter((key) => key.startsWith(PREFIX + prefix))
    .map((key) => key.slice(PREFIX.length));
  const held = [...inMemory.keys()].filter((key) => key.startsWith(prefix));
  return [...new Set([...stored, ...held])];
}

/** Every entry whose key begins with `prefix`. */
export function readAll(prefix = ""): Record<string, string> {
  return Object.fromEntries(keys(prefix).map((key) => [key, read(key) ?? ""]));
}

/**
 * Asks the browser not to evict our storage. It may decline, and the API is missing on plain HTTP.
 * Firefox is not asked, because it would interrupt the player with a permission prompt.
 */
export function askToPersist(): void {
  if (!isFirefox()) navigator.storage?.persist?.().catch(() => {});
}

/** Calls `listener` when any tab changes a key. Returns a function that unsubscribes. */
export function watch(listener: Listener): () => void {
  const heard = ({ key }: StorageEvent) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length), true);
  };
  addEventListener("storage", heard);
  listeners.add(listener);
  return () => {
    removeEventListener("storage", heard);
    listeners.delete(listener);
  };
}
