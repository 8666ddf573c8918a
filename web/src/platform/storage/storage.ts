// Wraps localStorage. If it fails, data is held in this tab's memory and the player is told once.

import { isFirefox } from "../browser/device";
import { dismiss, notify } from "../browser/notices";
import { href } from "../router/routes";

const PREFIX = "stonetable.";
const inMemory = new Map<string, string>();
const listeners = new Set<Listener>();
let warning: string | undefined;

/** `elsewhere` says that another tab made the change. */
export type Listener = (key: string, elsewhere: boolean) => void;

/** The prefix of the caches that are deleted when storage is full. */
export const EXPENDABLE = "cache.game.";

const FULL =
  "This browser's storage is full, so it will not save your games. They last until you close " +
  "the tab, or make room in Your games.";
const BLOCKED =
  "This browser's storage is switched off, so it will not save your games. They last until you " +
  "close the tab.";

function warn(cause: Error): void {
  if (warning) return;
  warning = cause.name === "QuotaExceededError" ? FULL : BLOCKED;
  notify(warning, { lasting: true, link: { label: "Make a backup", href: href("saves") } });
}

function guarded<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch (error) {
    warn(error as Error);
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
  const failure = writeMakingRoom(key, text);
  if (!failure) return true;
  inMemory.set(key, text);
  warn(failure);
  announce(key);
  return false;
}

/** Writes to storage or not at all, and returns which. */
export const tryWrite = (key: string, text: string): boolean => !writeMakingRoom(key, text);

/** Caches give way if there is no room. Returns the reason for a failure. */
function writeMakingRoom(key: string, text: string): Error | undefined {
  if (setItem(key, text)) {
    for (const cache of keys(EXPENDABLE)) remove(cache);
    const failure = setItem(key, text);
    if (failure) return failure;
  }
  inMemory.delete(key);
  announce(key);
  return undefined;
}

/** Returns the reason for a failure. */
function setItem(key: string, text: string): Error | undefined {
  try {
    localStorage.setItem(PREFIX + key, text);
    return localStorage.getItem(PREFIX + key) === text ? undefined : new Error("It was ignored.");
  } catch (error) {
    return error as Error;
  }
}

/** The room that this frees goes to whatever was held in memory for lack of it. */
export function remove(key: string): void {
  inMemory.delete(key);
  guarded((storage) => storage.removeItem(PREFIX + key));
  for (const [held, text] of inMemory) if (!setItem(held, text)) inMemory.delete(held);
  if (warning === FULL && inMemory.size === 0) {
    dismiss(FULL);
    warning = undefined;
  }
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
