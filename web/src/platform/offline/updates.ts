// Registers the service worker, and switches to a new version when the player is idle at home.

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

function watchForUpdates(registration: ServiceWorkerRegistration): void {
  const workers = navigator.serviceWorker;
  let controlled = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (controlled) location.reload();
    controlled = true;
  });

  const activate = () => registration.waiting?.postMessage("take over");
  const activateIfIdle = () => {
    if (route.peek().name === "home" && !document.querySelector("dialog[open]")) activate();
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
