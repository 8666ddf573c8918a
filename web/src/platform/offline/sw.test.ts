import { afterEach, beforeEach, expect, test, vi } from "vitest";

const PUBLIC = "https://games.example/a/";
const LOOPBACK = "http://127.0.0.1:8000/";
const pageOf = (version: string) => `<meta name="stonetable-site"> ${version}`;

let stores: Map<string, Map<string, Response>>;
let tabs: { id: string; url: string; postMessage(message: object): void }[];
/** What the host answers for a path. */
let host: (path: string) => Response;

beforeEach(() => {
  [stores, tabs] = [new Map([["another site's", new Map()]]), []];
  vi.stubGlobal("caches", {
    keys: async () => [...stores.keys()],
    delete: async (name: string) => stores.delete(name),
    match: async (key: string, { cacheName }: { cacheName?: string } = {}) =>
      [...stores]
        .find(([name, store]) => (cacheName ?? name) === name && store.has(key))?.[1]
        .get(key)
        ?.clone(),
    async open(name: string) {
      const store = stores.get(name) ?? new Map();
      stores.set(name, store);
      return {
        match: async (key: string) => store.get(key)?.clone(),
        put: async (key: string, response: Response) => store.set(key, response),
        delete: async (key: string) => store.delete(key),
      };
    },
  });
  vi.stubGlobal("fetch", async (asked: string | Request) =>
    host(new URL(typeof asked === "string" ? asked : asked.url).pathname.replace(/.*\//, "")),
  );
});
afterEach(() => vi.unstubAllGlobals());

function publish(version: string): void {
  host = (path) => new Response(/^(index.html)?$/.test(path) ? pageOf(version) : `${version} file`);
}

function goDown(): void {
  host = () => {
    throw new TypeError("Failed to fetch");
  };
}

/** Publishes a version, and installs its worker. */
async function install(version: string, scope = PUBLIC) {
  const listeners: Record<string, (event: object) => void> = {};
  const files = {
    "same.js": "hash",
    [`${version}.js`]: `${version} js`,
    "knock.wav": `${version} wav`,
  };
  const self = {
    registration: { scope, unregister: vi.fn(), installing: null as object | null },
    clients: { claim: vi.fn(), matchAll: async () => tabs },
    skipWaiting: vi.fn(),
    addEventListener: (name: string, listener: () => void) => {
      listeners[name] = listener;
    },
  };
  const enter = () => {
    vi.stubGlobal("EDITION", { version, policy: `${version}'s`, files });
    vi.stubGlobal("self", self);
  };
  const send = (name: string, event: object = {}) => {
    enter();
    return new Promise((end) => listeners[name]?.({ ...event, waitUntil: end, respondWith: end }));
  };
  const get = (path: string) => {
    const request = { url: scope + path, method: "GET", mode: path ? "cors" : "navigate" };
    return send("fetch", { request }) as Promise<Response>;
  };
  enter();
  vi.resetModules();
  await import("./sw");
  publish(version);
  await send("install");
  return {
    ...self,
    send,
    get,
    text: async (path: string) => (await get(path)).text(),
    tell: (data: unknown) => send("message", { data, source: { id: "asker" }, ports: [] }),
  };
}

async function installAndActivate(version: string, scope = PUBLIC) {
  const worker = await install(version, scope);
  await worker.send("activate");
  return worker;
}

const openTabs = (...ids: string[]) => {
  tabs = ids.map((id) => ({ id, url: `${PUBLIC}#/`, postMessage: vi.fn() }));
};
const cacheCount = () => stores.size - 1;

test("the old worker serves the new version once it is in use, and not before", async () => {
  const [a, b] = [await installAndActivate("A"), await install("B")];
  goDown();
  openTabs("asker", "in a game");
  await b.tell({ kind: "come into use" });
  expect(await a.text("")).toBe(pageOf("A"));

  openTabs("asker");
  await b.tell({ kind: "come into use" });
  expect(tabs[0]?.postMessage).toHaveBeenCalledWith({ kind: "in use", version: "B" });
  expect([await a.text(""), await a.text("B.js"), cacheCount()]).toEqual([
    pageOf("B"),
    "B file",
    1,
  ]);
  const reused = await a.get("same.js");
  expect(reused.headers.get("Content-Security-Policy")).toBe("B's");
  expect(await reused.text()).toBe("A file");
});

test.each([
  ["take over", ["asker"], 1],
  ["take over", ["asker", "in a game"], 0],
  [{ kind: "activate" }, ["asker", "in a game"], 1],
])("on %j, with the tabs %j, the worker is replaced %i times", async (message, open, times) => {
  const [, b] = [await installAndActivate("A"), await install("B")];
  openTabs(...open);
  await b.tell(message);
  // An earlier release's worker needs its own cache for as long as it is active.
  expect([b.skipWaiting.mock.calls.length, cacheCount()]).toEqual([times, 2]);
});

test("a version that comes into use spares the cache of a later one", async () => {
  const [a, b] = [await installAndActivate("A"), await install("B"), await install("C")];
  b.registration.installing = {};
  await b.send("activate");
  expect([await a.text(""), cacheCount()]).toEqual([pageOf("B"), 3]);
});

test("once its server is upgraded, the page comes from the server for as long as that answers", async () => {
  const a = await installAndActivate("A");
  publish("B");
  expect(await a.text("")).toBe(pageOf("A"));
  await a.tell({ kind: "outdated" });
  expect([await a.text(""), await a.text("")]).toEqual([pageOf("B"), pageOf("B")]);
  expect(await a.text("knock.wav?edition=B")).toBe("B file");
  host = () => new Response("The server is down.", { status: 521 });
  expect(await a.text("")).toBe(pageOf("A"));
});

test.each([
  [LOOPBACK, 200, true],
  [LOOPBACK, 404, true],
  [LOOPBACK, 502, false],
  [PUBLIC, 200, false],
])("at %s, another program's page with status %i is shown: %s", async (scope, status, shown) => {
  const a = await installAndActivate("A", scope);
  host = () => new Response("Another program", { status });
  expect(await a.text("")).toBe(shown ? "Another program" : pageOf("A"));
  expect([a.registration.unregister.mock.calls.length, cacheCount()]).toEqual(
    shown ? [1, 0] : [0, 1],
  );
});

test("a cache that another site has deleted is filled again", async () => {
  const a = await installAndActivate("A");
  stores.clear();
  await a.text("A.js");
  goDown();
  expect(await a.text("A.js")).toBe("A file");
});
