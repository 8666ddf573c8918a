// Routes live in the URL's fragment, so the site works from any folder of any static host.
//
// A visit is one stay on a screen. It has one history entry, and gains more for steps within the
// screen and for a sheet. Back, Forward and a reload return to the same visit.

import { signal } from "@preact/signals";
import { type Destination, href, parseRoute } from "./routes";

interface EntryState {
  visit?: string;
  /** The address of the entry before, for a step within a screen. */
  from?: string;
  /** Marks the entry that a sheet adds, at the same address as the entry before it. */
  sheet?: boolean;
}

const entry = (): EntryState => history.state ?? {};

/** It changes with each visit, and only then. */
export const route = signal(parseRoute(location.hash));

let visit = "";
export const currentVisit = () => visit;

/** The current entry as last seen, since `popstate` does not say which entry was left. */
let shown: EntryState & { address: string };
/** How to close each open sheet, the topmost last. */
const sheets: (() => void)[] = [];
let afterLeavingSheetEntry: (() => void) | undefined;

function setEntry(change: "pushState" | "replaceState", state: EntryState, address: string): void {
  try {
    history[change]({ ...state, visit }, "", address || location.href);
  } catch {
    // Safari refuses more than 100 changes in 10 seconds. The next change catches up.
  }
  shown = { ...entry(), address: location.hash };
}

function beginVisit(): void {
  visit = entry().visit ?? Math.random().toString(36).slice(2);
  setEntry("replaceState", entry(), location.hash);
}

beginVisit();

addEventListener("popstate", () => {
  const [left, next, then] = [shown, entry(), afterLeavingSheetEntry];
  afterLeavingSheetEntry = undefined;
  // A link to the address on show stays on the entry, but clears its state.
  if (!next.visit && location.hash === left.address) {
    const { address, ...state } = left;
    return setEntry("replaceState", state, address);
  }
  if (next.visit !== visit) {
    beginVisit();
    route.value = parseRoute(location.hash);
    return;
  }
  const leftSheetEntry = left.sheet && !next.sheet && next.from === left.from;
  // The address may have been amended while the sheet's entry was the current one.
  if (leftSheetEntry) setEntry("replaceState", next, left.address);
  else shown = { ...next, address: location.hash };

  if (then) then();
  else if (leftSheetEntry) (sheets.at(-1) ?? (() => history.back()))();
  else if (next.sheet && sheets.length === 0) history.forward();
});

/**
 * Makes Back call `close`, until the returned function is called.
 *
 * The entry that this adds stays when the sheet is closed in another way, because `history.back()`
 * is asynchronous and would race with the player's next link. Back and Forward skip it then.
 */
export function closeOnBack(close: () => void): () => void {
  sheets.push(close);
  addSheetEntry();
  return () => {
    sheets.splice(sheets.indexOf(close), 1);
    // Any other sheets of a screen that is being left have gone by then.
    queueMicrotask(addSheetEntry);
  };
}

function addSheetEntry(): void {
  if (sheets.length === 0 || entry().sheet) return;
  setEntry("pushState", { ...entry(), sheet: true }, location.hash);
}

export function go(...destination: Destination): void {
  location.hash = href(...destination);
}

/** Like `go`, but replaces the current history entry, so that Back skips it. */
export function redirect(...destination: Destination): void {
  const address = href(...destination);
  if (address === location.hash) return;
  function replace() {
    // WebKit carries an entry's state over to its replacement, which would hide the new visit.
    history.replaceState(null, "");
    location.replace(address);
  }
  if (!entry().sheet) replace();
  else {
    afterLeavingSheetEntry = replace;
    history.back();
  }
}

/** Like `go`, for a step within a screen. That screen stays, and must follow Back by itself. */
export function pushAddress(...destination: Destination): void {
  const change = entry().sheet ? "replaceState" : "pushState";
  setEntry(change, { from: location.hash }, href(...destination));
  addSheetEntry();
}

/** Whether Back leads to this address, because `pushAddress` came from there. */
export function cameFrom(...destination: Destination): boolean {
  return entry().from === href(...destination);
}

/** Rewrites the address to match what the screen now shows, without drawing the screen again. */
export function amendAddress(...destination: Destination): void {
  setEntry("replaceState", entry(), href(...destination));
}
