// Registers the service worker, and switches to a new version when the player is idle at home.

import { notify } from "../browser/notices";
import { route } from "../router/router";

/**
 * On a first visit this waits for `ready`, so that both workers do not download the same files at
 * once.
 */
export async function registerServiceWorker(ready: Promise<void>): Promise<void> {
  try {
    const workers = navigator.serviceWorker;
    if (!workers.controller) await ready;
    watchForUpdates(await workers.register("sw.js", { updateViaCache: "none" }));
  } catch {
    // Plain http and some private windows have no service workers. The site still works online.
  }
}

/** Whether the whole site is in this browser's cache, so that it works without its host. */
export const isInstalled = (): boolean => Boolean(navigator.serviceWorker?.controller);

const RELOADED = "stonetable.reloaded";
/** In milliseconds. Servers of two versions at one address must not reload the page in a loop. */
const RELOAD_INTERVAL = 20_000;

/**
 * Loads the server's version of the page now. Games and pending moves are in storage, and the next
 * service worker reuses the cached files that have not changed.
 */
export async function loadNewVersion(): Promise<void> {
  try {
    if (Math.abs(Date.now() - Number(sessionStorage.getItem(RELOADED))) < RELOAD_INTERVAL) return;
    sessionStorage.setItem(RELOADED, String(Date.now()));
  } catch {
    // Without storage, a reload would lose the game in progress.
    return notify("Stonetable has been updated. Reload the page to use the new version.");
  }
  if (isInstalled()) await (await navigator.serviceWorker.getRegistration())?.unregister();
  location.reload();
}

/** In milliseconds. */
const SETTLE_TIME = 1500;

function watchForUpdates(registration: ServiceWorkerRegistration): void {
  const workers = navigator.serviceWorker;
  let controlled = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (controlled) location.reload();
    controlled = true;
  });

  let timer: ReturnType<typeof setTimeout> | undefined;
  // The browser puts off the switch while the old worker has requests, so home loads its files
  // first. The message is repeated, because another tab may have been open the last time.
  const activateIfIdle = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (!registration.waiting || route.peek().name !== "home") return;
      if (!document.querySelector("dialog[open]")) registration.waiting.postMessage("take over");
      activateIfIdle();
    }, SETTLE_TIME);
  };
  const watchInstall = () =>
    registration.installing?.addEventListener("statechange", activateIfIdle);

  watchInstall();
  registration.addEventListener("updatefound", watchInstall);
  route.subscribe(activateIfIdle);
  // An installed site may stay open for weeks, so check for an update whenever it becomes visible.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    registration.update().catch(() => {});
    activateIfIdle();
  });
}
