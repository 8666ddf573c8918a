// The number on the installed app's icon: how many games with friends need a look.

import type { BadgeCache } from "./pushMessage";

const CACHE: BadgeCache = "stonetable-badge";

const bySource = new Map<string, string[]>();

/** Sets which games of one source are counted. The ids of "rooms" are the rooms' own. */
export function countOnBadge(source: "rooms" | "links", ids: string[]): void {
  if (String(bySource.get(source)) === String(ids)) return;
  bySource.set(source, ids);
  // A badge is a courtesy, and a browser may refuse it.
  show([...bySource.values()].flat()).catch(() => {});
}

async function show(ids: string[]): Promise<void> {
  // The service worker cannot read local storage, and adds to this list while no page is open.
  if (globalThis.Notification?.permission === "granted") {
    await (await caches.open(CACHE)).put("badge", new Response(JSON.stringify(ids)));
  }
  await navigator.setAppBadge?.(ids.length);
}
