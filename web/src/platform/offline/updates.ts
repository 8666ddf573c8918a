// Installs the service worker, and moves to a new version when that can interrupt nothing.

import { route } from "../router/router";

/** On a first visit it waits for `ready`, so that no file is downloaded twice at once. */
export async function keepOffline(ready: Promise<void>): Promise<void> {
  try {
    const workers = navigator.serviceWorker;
    if (!workers.controller) await ready;
    follow(await workers.register("sw.js", { updateViaCache: "none" }));
  } catch {
    // Plain http and some private windows have no service workers. The site still works online.
  }
}

function follow(registration: ServiceWorkerRegistration): void {
  const workers = navigator.serviceWorker;
  let controlled = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (controlled) location.reload();
    controlled = true;
  });

  const moveOn = () => registration.waiting?.postMessage("take over");
  const moveOnIfIdle = () => {
    if (route.peek().name === "home" && !document.querySelector("dialog[open]")) moveOn();
  };
  const watchInstall = () => registration.installing?.addEventListener("statechange", moveOnIfIdle);

  watchInstall();
  registration.addEventListener("updatefound", watchInstall);
  route.subscribe(moveOnIfIdle);
  // An installed site may stay open for weeks, so it looks for news whenever it is brought back.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    registration.update().catch(() => {});
    moveOnIfIdle();
  });
}
