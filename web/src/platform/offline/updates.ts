// Installs the service worker, and moves to a new version when that can interrupt nothing.

import { route } from "../router/router";

/** On a first visit it waits for `ready`, so that no file is downloaded twice at once. */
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
  // An installed site may stay open for weeks, so it looks for news whenever it is brought back.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    registration.update().catch(() => {});
    activateIfIdle();
  });
}
