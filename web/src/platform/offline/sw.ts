// The service worker. It caches one complete version of the site, and never mixes versions.
//
// Which version is in use is recorded in the cache, and the active worker serves that one, so a
// switch needs no `skipWaiting`. That call cannot be relied on: Chromium stops the old worker first,
// and a request that arrives just then restarts it, and puts the switch off for up to five minutes.

import type { ToServiceWorker, VersionInUse } from "./messages";
import "./push";

/** An earlier version's worker reads this too, so it can only gain keys. */
export interface Edition {
  /** A hash of all the files, which is also embedded in the page. */
  version: string;
  policy: string;
  /** The files to cache besides the page, each with its integrity hash. */
  files: Record<string, string>;
}

/** `export` or `serve` writes this at the top of the file. */
declare const EDITION: Edition;
declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;
/** Other sites may share this origin, and so its caches. */
const CACHE_PREFIX = `stonetable ${scope} `;
const PAGE = "";
/** The cache key of the `Edition` in use. */
const IN_USE = `${scope}?in-use`;
/** A key in the cache of a version that its server has replaced. */
const OUTDATED = `${scope}?outdated`;

/** Any program may take a port of this machine once Stonetable has stopped. */
const IS_LOOPBACK = /^\w+:\/\/(127(\.\d+){3}|\[::1\]|([^/]+\.)?localhost)[:/]/.test(scope);
/** In milliseconds: how long the host has to send its page, before the cached one is shown. */
const PAGE_TIMEOUT = IS_LOOPBACK ? 2000 : 8000;

let uninstalled = false;

const cacheName = ({ version }: Edition) => CACHE_PREFIX + version;

/** Files are cached by hash, so that the next version reuses those that have not changed. */
const keyOf = (edition: Edition, path: string) =>
  `${scope}?${encodeURIComponent(edition.files[path] ?? edition.version)}`;

async function ourCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

async function editionInUse(): Promise<Edition> {
  return (await caches.match(IN_USE))?.json() ?? EDITION;
}

async function download(edition: Edition, path: string, cache: RequestCache): Promise<Response> {
  // Some hosts, itch.io among them, refuse the address of a folder.
  const url = scope + (path === PAGE ? "index.html" : path);
  const response = await fetch(url, { cache, integrity: edition.files[path] });
  // Some hosts inject markup, so the page is checked by its embedded version instead of a hash.
  const ours = path !== PAGE || (await response.clone().text()).includes(edition.version);
  if (!response.ok || !ours) throw new Error(`${url} is not this version's.`);
  return response;
}

/** A file, from any version's cache or else from the host. */
async function obtain(edition: Edition, path: string): Promise<Response> {
  const { body, headers } =
    (await caches.match(keyOf(edition, path))) ??
    (await download(edition, path, "default").catch(() => download(edition, path, "reload")));
  // Workers take the Content Security Policy only from a header, which static hosts omit.
  const type = headers.get("Content-Type") ?? "";
  return new Response(body, {
    headers: { "Content-Type": type, "Content-Security-Policy": edition.policy },
  });
}

async function install(): Promise<void> {
  const cache = await caches.open(cacheName(EDITION));
  const add = async (path: string) => {
    const key = keyOf(EDITION, path);
    if (!(await cache.match(key))) await cache.put(key, await obtain(EDITION, path));
  };
  await Promise.all([PAGE, ...Object.keys(EDITION.files)].map(add));
}

/** Another site on this origin may have emptied the cache, so a missing file is put back. */
async function cached(edition: Edition, path: string): Promise<Response> {
  const key = keyOf(edition, path);
  const found = await caches.match(key, { cacheName: cacheName(edition) });
  if (found) return found;
  const response = await obtain(edition, path);
  // The cache is also gone if another version has just come into use.
  if ((await editionInUse()).version === edition.version)
    await (await caches.open(cacheName(edition))).put(key, response.clone());
  return response;
}

/** Puts this version into use. `isNewest` says whether no later one is being installed. */
async function comeIntoUse(isNewest: () => boolean): Promise<void> {
  const own = await caches.open(cacheName(EDITION));
  await own.put(IN_USE, new Response(JSON.stringify(EDITION)));
  const others = (await ourCaches()).filter((name) => name !== cacheName(EDITION));
  for (const name of others) {
    // A later version's cache is among these. That version will clean up instead.
    if (isNewest()) await caches.delete(name);
    else await (await caches.open(name)).delete(IN_USE);
  }
  const message: VersionInUse = { kind: "in use", version: EDITION.version };
  for (const tab of await openTabs()) tab.postMessage(message);
}

async function openTabs(): Promise<readonly Client[]> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  return tabs.filter(({ url }) => pathOf(url) === PAGE);
}

async function receive({ data, source, ports }: ExtendableMessageEvent): Promise<void> {
  const message: ToServiceWorker | "take over" = data;
  // Another tab may be in the middle of a game.
  const isAlone = async () => (await openTabs()).every(({ id }) => id === (source as Client).id);
  if (message === "take over") {
    // This is from an earlier release's page, whose worker can serve only its own version.
    if (await isAlone()) self.skipWaiting();
  } else if (message.kind === "activate") {
    self.skipWaiting();
  } else if (message.kind === "come into use") {
    if (await isAlone()) await comeIntoUse(() => !self.registration.installing);
  } else if (message.kind === "outdated") {
    const cache = await caches.open(cacheName(await editionInUse()));
    await cache.put(OUTDATED, new Response(""));
    ports[0]?.postMessage(null);
  }
}

function pathOf(url: string): string | undefined {
  if (!url.startsWith(scope)) return undefined;
  const path = url.slice(scope.length).replace(/[?#].*/, "");
  return path === "index.html" ? PAGE : path;
}

/** The host's own page, if that is to be shown in place of the cached one. */
async function livePage(edition: Edition, url: string): Promise<Response | undefined> {
  const outdated = await caches.match(OUTDATED, { cacheName: cacheName(edition) });
  if (!outdated && !IS_LOOPBACK) return undefined;
  const signal = AbortSignal.timeout(PAGE_TIMEOUT);
  const response = await fetch(url, { cache: "no-store", redirect: "manual", signal });
  const isOurs = (await response.clone().text()).includes('name="stonetable-site"');
  if (isOurs) return outdated && response;
  // A proxy in front of a stopped server answers with a status from 500 up.
  if (!IS_LOOPBACK || response.status >= 500) return undefined;
  uninstalled = true;
  await self.registration.unregister();
  for (const name of await ourCaches()) await caches.delete(name);
  return response;
}

async function respond({ url, mode }: Request, path: string): Promise<Response | undefined> {
  const edition = await editionInUse();
  if (path === PAGE && mode === "navigate")
    return (await livePage(edition, url).catch(() => undefined)) ?? cached(edition, PAGE);
  // A page that is newer than the cache names its version on a file with no hash in its name.
  const version = new URL(url).searchParams.get("edition") ?? edition.version;
  const isCached = version === edition.version && Object.hasOwn(edition.files, path);
  return isCached ? cached(edition, path) : undefined;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => {
  const isNewest = () => !self.registration.installing && !self.registration.waiting;
  event.waitUntil(comeIntoUse(isNewest).then(() => self.clients.claim()));
});
self.addEventListener("message", (event) => event.waitUntil(receive(event)));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = pathOf(request.url);
  if (uninstalled || request.method !== "GET" || path === undefined) return;
  const ours = respond(request, path).catch(() => undefined);
  event.respondWith(ours.then((response) => response ?? fetch(request)));
});
