// The service worker. It caches one complete version of the site, and never mixes versions.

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

/** Files are cached by hash, so that the next version reuses those that have not changed. */
const keyOf = (path: string) =>
  `${scope}?${encodeURIComponent(EDITION.files[path] ?? EDITION.version)}`;

async function download(path: string, cache: RequestCache): Promise<Response> {
  // Some hosts, itch.io among them, refuse the address of a folder.
  const url = scope + (path === PAGE ? "index.html" : path);
  const response = await fetch(url, { cache, integrity: EDITION.files[path] });
  // Some hosts inject markup, so the page is checked by its embedded version instead of a hash.
  const ours = path !== PAGE || (await response.clone().text()).includes(EDITION.version);
  if (!response.ok || !ours) throw new Error(`${url} is not this version's.`);
  return response;
}

/**
 * Adds the Content Security Policy. Workers take it only from a header, which static hosts omit.
 */
function withPolicy(response: Response): Response {
  const type = response.headers.get("Content-Type") ?? "";
  const headers = { "Content-Type": type, "Content-Security-Policy": EDITION.policy };
  return new Response(response.body, { headers });
}

async function getOrCache(path: string): Promise<Response> {
  const cache = await caches.open(CACHE_PREFIX + EDITION.version);
  const cached = await cache.match(keyOf(path));
  if (cached) return cached;
  const response = withPolicy(
    (await caches.match(keyOf(path))) ??
      (await download(path, "default").catch(() => download(path, "reload"))),
  );
  await cache.put(keyOf(path), response.clone());
  return response;
}

async function dropOtherVersions(): Promise<void> {
  for (const name of await caches.keys()) {
    // A newer version's cache is among these. Leave the cleanup to that version.
    if (self.registration.installing || self.registration.waiting) return;
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE_PREFIX + EDITION.version)
      await caches.delete(name);
  }
}

/** Activates this version only if no tab but `asker` is open, since another may be in a game. */
async function takeOverIfAlone(asker: Client): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const ours = tabs.filter(({ url }) => pathOf(url) === PAGE);
  if (ours.every(({ id }) => id === asker.id)) await self.skipWaiting();
}

function pathOf(url: string): string | undefined {
  if (!url.startsWith(scope)) return undefined;
  const path = url.slice(scope.length).replace(/[?#].*/, "");
  return path === "index.html" ? PAGE : path;
}

self.addEventListener("install", (event) =>
  event.waitUntil(Promise.all([PAGE, ...Object.keys(EDITION.files)].map(getOrCache))),
);
self.addEventListener("activate", (event) =>
  event.waitUntil(dropOtherVersions().then(() => self.clients.claim())),
);
self.addEventListener("message", (event) =>
  event.waitUntil(takeOverIfAlone(event.source as Client)),
);
self.addEventListener("fetch", (event) => {
  const path = pathOf(event.request.url);
  if (path === PAGE || (path && Object.hasOwn(EDITION.files, path))) {
    event.respondWith(getOrCache(path).catch(() => fetch(event.request)));
  }
});
