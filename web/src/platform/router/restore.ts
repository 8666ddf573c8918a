// What the player has opened, typed or scrolled to on a screen, for when Back or a reload returns.

import { type Dispatch, type StateUpdater, useLayoutEffect, useState } from "preact/hooks";
import { currentVisit } from "./router";

const KEY = "stonetable.visits";
/** Browsers keep about this many history entries for a tab. */
const MAX_VISITS = 50;

/** Values by name, for each visit. The latest visit is last. */
const visits = new Map<string, Record<string, unknown>>(load());

function load(): [string, Record<string, unknown>][] {
  try {
    return [...new Map<string, Record<string, unknown>>(JSON.parse(sessionStorage[KEY]))];
  } catch {
    return [];
  }
}

function save(): void {
  try {
    sessionStorage[KEY] = JSON.stringify([...visits].slice(-MAX_VISITS));
  } catch {
    // Without storage, Back still restores a screen, and a reload does not.
  }
}

addEventListener("pagehide", save);
// A phone may discard a hidden tab, and load it again later, with no `pagehide`.
addEventListener("visibilitychange", save);

export function recall<Value>(name: string): Value | undefined {
  return visits.get(currentVisit())?.[name] as Value | undefined;
}

/** A setter for one value of the current visit. It does nothing once the player has left. */
export function rememberer(name: string): (value: unknown) => void {
  const visit = currentVisit();
  return (value) => {
    if (visit !== currentVisit()) return;
    const values = { ...visits.get(visit), [name]: value };
    visits.delete(visit);
    visits.set(visit, values);
  };
}

type State<Value> = [Value, Dispatch<StateUpdater<Value>>];

/**
 * `useState` for a JSON value that Back, Forward and a reload bring back. A link to the screen
 * starts afresh, and so does a component that is mounted again during the visit. No other
 * component on the screen may use the same `name`.
 */
export function useRestored<Value>(name: string, initial: Value): State<Value>;
export function useRestored<Value>(name: string): State<Value | undefined>;
export function useRestored(name: string, initial?: unknown): State<unknown> {
  const [value, setValue] = useState<unknown>(() => recall(name) ?? initial);
  const [remember] = useState(() => rememberer(name));
  useLayoutEffect(() => {
    remember(value);
    return () => remember(undefined);
  }, [value]);
  return [value, setValue];
}

/**
 * Scrolls to where this visit left the page, and records the position from then on. A list may
 * arrive late, so it keeps trying as the page grows, until the player acts. Returns a way to stop.
 */
export function restoreScroll(): () => void {
  const [target, remember] = [recall<number>("scroll") ?? 0, rememberer("scroll")];
  const listeners = new AbortController();
  const options = { signal: listeners.signal, passive: true, capture: true };
  let restoring = target > 0;
  const growth = new ResizeObserver(() => restoring && scrollTo(0, target));
  history.scrollRestoration = "manual";
  scrollTo(0, target);
  growth.observe(document.body);
  const stopRestoring = () => {
    restoring = false;
  };
  for (const type of ["pointerdown", "wheel", "keydown"]) {
    addEventListener(type, stopRestoring, options);
  }
  const record = () => {
    if (Math.abs(scrollY - target) < 1) stopRestoring();
    if (!restoring) remember(scrollY);
  };
  addEventListener("scroll", record, options);
  return () => {
    growth.disconnect();
    listeners.abort();
  };
}
