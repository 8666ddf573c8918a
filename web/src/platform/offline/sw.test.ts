import { afterEach, expect, test, vi } from "vitest";

const SCOPE = "https://games.example/a/";
const named = (version: string) => `stonetable ${SCOPE} ${version}`;

/**
 * Loads version B's service worker. Returns a function that dispatches an event and awaits its
 * result.
 */
async function serve(caches: object, registration: object = {}) {
  const listeners: Record<string, (event: object) => void> = {};
  vi.stubGlobal("EDITION", { version: "B", policy: "B's", files: { "worker.js": "hash" } });
  vi.stubGlobal("caches", caches);
  vi.stubGlobal("self", {
    registration: { scope: SCOPE, ...registration },
    clients: { claim: vi.fn() },
    addEventListener: (name: string, listener: () => void) => {
      listeners[name] = listener;
    },
  });
  vi.resetModules();
  await import("./sw");
  return (name: string, request?: object) =>
    new Promise((end) => listeners[name]?.({ request, waitUntil: end, respondWith: end }));
}

afterEach(() => {
  vi.unstubAllGlobals();
});

test.each([
  ["no later one is coming", {}, [[named("A")], [named("C")]]],
  ["a later one is being fetched", { installing: {} }, []],
  ["a later one waits", { waiting: {} }, []],
])("the caches that a version deletes on activation, when %s", async (_, registration, dropped) => {
  const names = ["another site's", named("A"), named("B"), named("C")];
  const caches = { keys: async () => names, delete: vi.fn() };
  await (await serve(caches, registration))("activate");
  expect(caches.delete.mock.calls).toEqual(dropped);
});

test("a file taken over from the last version gets this version's policy", async () => {
  const send = await serve({
    open: async () => ({ match: vi.fn(), put: vi.fn() }),
    match: async () => new Response("", { headers: { "Content-Security-Policy": "A's" } }),
  });
  const response = (await send("fetch", { url: `${SCOPE}worker.js` })) as Response;
  expect(response.headers.get("Content-Security-Policy")).toBe("B's");
});
