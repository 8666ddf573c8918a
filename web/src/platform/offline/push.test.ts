import { afterEach, beforeEach, expect, test, vi } from "vitest";

const SCOPE = "https://games.example/a/";

let listeners: Record<string, (event: object) => void>;
let shown: { title: string; tag: string; close(): void }[];
let tabs: object[];
const [setAppBadge, openWindow] = [vi.fn(), vi.fn()];

const dispatch = (name: string, event: object) =>
  new Promise((waitUntil) => listeners[name]?.({ ...event, waitUntil }));

function push(room: string, version: number, badge = true) {
  const message = { room, version, badge, title: `${room} ${version}`, body: "" };
  return dispatch("push", { data: { json: () => message } });
}

beforeEach(async () => {
  [listeners, shown, tabs] = [{}, [], []];
  let stored = new Response('["a", "by link"]');
  const put = (_: string, response: Response) => {
    stored = response;
  };
  vi.stubGlobal("caches", { open: async () => ({ match: async () => stored.clone(), put }) });
  vi.stubGlobal("self", {
    registration: {
      scope: SCOPE,
      getNotifications: async ({ tag }: { tag: string }) => shown.filter((it) => it.tag === tag),
      showNotification: async (title: string, options: { tag: string }) => {
        const made = { title, ...options, close: () => shown.splice(shown.indexOf(made), 1) };
        shown.push(made);
      },
    },
    navigator: { setAppBadge },
    clients: { matchAll: async () => tabs, openWindow },
    addEventListener: (name: string, listener: () => void) => {
      listeners[name] = listener;
    },
  });
  vi.resetModules();
  await import("./push");
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.clearAllMocks();
});

test("a room has one notification, its latest, and counts once with the page's games", async () => {
  await Promise.all([push("a", 3), push("b", 5), push("b", 4), push("c", 2), push("c", 3, false)]);
  expect(shown.map(({ title }) => title)).toEqual(["a 3", "b 5", "c 3"]);
  expect(setAppBadge.mock.calls.flat()).toEqual([2, 3, 3, 4, 3]);
});

test("a press opens the game, in a tab of the site if there is one", async () => {
  await push("a", 3);
  await dispatch("notificationclick", { notification: shown[0] });
  expect([shown, openWindow.mock.calls]).toEqual([[], [[`${SCOPE}#/table/a`]]]);

  const tab = (fragment: string) => ({ url: SCOPE + fragment, focus: vi.fn(), navigate: vi.fn() });
  const [home, table] = [tab("#/"), tab("#/table/a")];
  tabs = [home, table];
  for (const tag of ["a", "b"])
    await dispatch("notificationclick", { notification: { tag, close() {} } });
  expect(table.focus).toHaveBeenCalledOnce();
  expect(home.navigate.mock.calls).toEqual([[`${SCOPE}#/table/b`]]);
});
