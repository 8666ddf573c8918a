// Routes live in the URL's fragment, so the site works from any folder of any static host.

import { signal } from "@preact/signals";
import { type Destination, href, parseRoute } from "./routes";

export const route = signal(parseRoute(location.hash));

/** Marks the history entries that `pushAddress` has made for the screen on show. */
let screen = Math.random();

addEventListener("hashchange", () => {
  if (history.state?.screen === screen) return;
  screen = Math.random();
  route.value = parseRoute(location.hash);
});

export function go(...destination: Destination): void {
  location.hash = href(...destination);
}

/** Like `go`, but replaces the current history entry, so that Back skips it. */
export function redirect(...destination: Destination): void {
  location.replace(href(...destination));
}

/** Like `go`, for a step within a screen. That screen stays, and must follow Back by itself. */
export function pushAddress(...destination: Destination): void {
  const from = location.hash;
  changeHistory(() => {
    history.replaceState({ ...history.state, screen }, "");
    history.pushState({ from, screen }, "", href(...destination));
  });
}

/** Whether Back leads to this address, because `pushAddress` came from there. */
export function cameFrom(...destination: Destination): boolean {
  return history.state?.from === href(...destination);
}

/** Keeps a value with this tab's history entry, where it outlasts a reload, Back and Forward. */
export function keepWithAddress(kept: unknown): void {
  changeHistory(() => history.replaceState({ ...history.state, kept }, ""));
}

export const keptWithAddress = (): unknown => history.state?.kept;

/** Rewrites the address to match what the screen now shows, without drawing the screen again. */
export function amendAddress(...destination: Destination): void {
  changeHistory(() => history.replaceState(history.state, "", href(...destination)));
}

function changeHistory(change: () => void): void {
  try {
    change();
  } catch {
    // Safari refuses more than 100 changes in 10 seconds. The next change catches up.
  }
}
