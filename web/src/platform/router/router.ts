// Routes live in the URL's fragment, so the site works from any folder of any static host.

import { signal } from "@preact/signals";
import { type Destination, href, parseRoute } from "./routes";

export const route = signal(parseRoute(location.hash));

addEventListener("hashchange", () => {
  route.value = parseRoute(location.hash);
});

export function go(...destination: Destination): void {
  location.hash = href(...destination);
}

/** Like `go`, but replaces the current history entry, so that Back skips it. */
export function redirect(...destination: Destination): void {
  location.replace(href(...destination));
}

/** Rewrites the address to match what the screen now shows, without drawing the screen again. */
export function amendAddress(...destination: Destination): void {
  try {
    history.replaceState(history.state, "", href(...destination));
  } catch {
    // Safari refuses more than 100 changes in 10 seconds. The next change catches up.
  }
}
