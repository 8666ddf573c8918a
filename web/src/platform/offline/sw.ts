// The service worker. It keeps one version of the site, whole, and serves nothing of any other.

export interface Edition {
  /** A hash of all the files. The page holds it too. */
  version: string;
  policy: string;
  /** All that is kept for use offline, besides the page, each with its integrity hash. */
  files: Record<string, string>;
}

/** `export` writes this at the top of the file. */
declare const EDITION: Edition;
declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;
/** Other sites may share this origin, and so its caches. */
const CACHE_PREFIX = `stonetable ${scope} `;
const PAGE = "";

/** A file is kept under its hash, so that the next version finds it if it has not changed. */
const keyOf = (path: string) =>
  `${scope}?${encodeURIComponent(EDITION.files[path] ?? EDITION.version)}`;

async function download(path: string, cache: RequestCache): Promise<Response> {
  const response = await fetch(scope + path, { cache, integrity: EDITION.files[path] });
  // Some hosts add to a page, so it is known by the version in it and not by a hash.
  const ours = path !== PAGE || (await response.clone().text()).includes(EDITION.version);
  if (!response.ok || !ours) throw new Error(`${scope + path} is not this version's.`);
  return response;
}

/** A worker heeds a policy only as a header, and a static host sends none. */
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
    // A later version's files are among these. It will clear up when its own turn comes.
    if (self.registration.installing || self.registration.waiting) return;
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE_PREFIX + EDITION.version)
      await caches.delete(name);
  }
}

/** The page that asks is idle, but another tab may be in a game. */
async function takeOverIfAlone(): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const ours = tabs.filter(({ url }) => pathOf(url) === PAGE);
  if (ours.length <= 1) await self.skipWaiting();
}

function pathOf(url: string): string | undefined {
  if (!url.startsWith(scope)) return undefined;
  const path = url.slice(scope.length).replace(/[?#].*/, "");
  return path === "index.html" ? PAGE : path;
}

function serve(): void {
  self.addEventListener("install", (event) =>
    event.waitUntil(Promise.all([PAGE, ...Object.keys(EDITION.files)].map(getOrCache))),
  );
  self.addEventListener("activate", (event) =>
    event.waitUntil(dropOtherVersions().then(() => self.clients.claim())),
  );
  self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
  self.addEventListener("fetch", (event) => {
    const path = pathOf(event.request.url);
    if (path === PAGE || (path && Object.hasOwn(EDITION.files, path))) {
      event.respondWith(getOrCache(path).catch(() => fetch(event.request)));
    }
  });
}

// With no edition, `stonetable serve` has taken an exported site's address, and must be let through.
if (typeof EDITION === "undefined") self.registration.unregister();
else serve();
