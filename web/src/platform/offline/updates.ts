// Registers the service worker, and switches to a new version when the player is idle at home.

import { signal } from "@preact/signals";
import { notify } from "../browser/notices";
import { route } from "../router/router";
import type { ToServiceWorker, VersionInUse } from "./messages";

/** Whether the whole site is in this browser's cache, so that it works without its host. */
export const isInstalled = (): boolean => Boolean(navigator.serviceWorker?.controller);

/** "installed" means during this visit, and "ready" means before it. */
export type OfflineStatus = "unavailable" | "downloading" | "installed" | "ready";

export const offlineStatus = signal<OfflineStatus>(
  isInstalled() ? "ready" : navigator.serviceWorker ? "downloading" : "unavailable",
);

/**
 * `version` is this page's. A first visit waits for `ready`, so that the service worker and
 * Python's worker do not download the same files at once.
 */
export async function registerServiceWorker(version: string, ready: Promise<void>): Promise<void> {
  try {
    const workers = navigator.serviceWorker;
    workers.addEventListener("message", ({ data }: MessageEvent<VersionInUse>) => {
      if (data.kind === "in use" && data.version !== version) location.reload();
    });
    workers.addEventListener("controllerchange", () => settle("installed"));
    if (!workers.controller) await ready;
    watchForUpdates(await workers.register("sw.js", { updateViaCache: "none" }));
  } catch {
    // Plain http and some private windows have no service workers. The site still works online.
    settle("unavailable");
  }
}

function settle(status: OfflineStatus): void {
  if (offlineStatus.peek() !== "ready") offlineStatus.value = status;
}

const post = (worker: ServiceWorker, message: ToServiceWorker, ...ports: MessagePort[]) =>
  worker.postMessage(message, ports);

const RELOADED = "stonetable.reloaded";
/** In milliseconds. Servers of two versions at one address must not reload the page in a loop. */
const RELOAD_INTERVAL = 20_000;

/** Loads the server's version of the page now. Games and pending moves are in storage. */
export function loadNewVersion(): void {
  try {
    if (Math.abs(Date.now() - Number(sessionStorage.getItem(RELOADED))) < RELOAD_INTERVAL) return;
    sessionStorage.setItem(RELOADED, String(Date.now()));
  } catch {
    // Without storage, a reload would lose the game in progress.
    notify("Stonetable has been updated. Reload the page to use the new version.", {
      lasting: true,
    });
    return;
  }
  // Unregistering the worker would end its push subscription, and another tab would bring it back.
  const worker = navigator.serviceWorker?.controller;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => location.reload();
  if (worker) post(worker, { kind: "outdated" }, port2);
  else location.reload();
}

/** In milliseconds: how long the player must have been at home, and how often to ask again. */
const IDLE_TIME = 1500;

function watchForUpdates(registration: ServiceWorkerRegistration): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let inUse: MessageEventSource | null = null;
  navigator.serviceWorker.addEventListener("message", ({ data, source }) => {
    if (data.kind === "in use") inUse = source;
  });
  // The request is repeated, because another tab may have been open the last time.
  const switchIfIdle = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      const { waiting, installing } = registration;
      if (!waiting || installing || waiting === inUse) return;
      // This page came straight from the host, and a reload must not bring an older one back.
      if (!isInstalled()) return post(waiting, { kind: "activate" });
      if (route.peek().name !== "home") return;
      if (!document.querySelector("dialog[open]")) post(waiting, { kind: "come into use" });
      switchIfIdle();
    }, IDLE_TIME);
  };
  const watchInstall = () => {
    const worker = registration.installing;
    worker?.addEventListener("statechange", () => {
      if (worker.state === "redundant" && !registration.active) settle("unavailable");
      switchIfIdle();
    });
  };

  if (registration.active && !isInstalled()) {
    // This follows a forced reload, or an earlier release's unregistering while another tab was
    // open. Registering then brings the old worker back, and does not look for a new one.
    offlineStatus.value = "ready";
    registration.update().catch(() => {});
  }
  watchInstall();
  registration.addEventListener("updatefound", watchInstall);
  route.subscribe(switchIfIdle);
  // An installed site may stay open for weeks, so check for an update whenever it becomes visible.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    registration.update().catch(() => {});
    switchIfIdle();
  });
}
