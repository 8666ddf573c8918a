// The service worker's part in Web Push: it shows a notification, and opens its game on a press.

import type { BadgeCache, PushMessage } from "../browser/pushMessage";

declare const self: ServiceWorkerGlobalScope;

const BADGE_CACHE: BadgeCache = "stonetable-badge";

/** A room has one notification, about the latest thing that happened in it. */
async function show(incoming: PushMessage): Promise<void> {
  const [shown] = await self.registration.getNotifications({ tag: incoming.room });
  const message: PushMessage = shown?.data?.version > incoming.version ? shown?.data : incoming;
  // Safari does not replace a notification that has the same tag.
  shown?.close();
  // Every push must show something, or the browser ends the subscription.
  await self.registration.showNotification(message.title, {
    body: message.body,
    tag: message.room,
    icon: "icon-192.png",
    data: message,
  });
  await updateBadge(message);
}

async function updateBadge({ room, badge }: PushMessage): Promise<void> {
  const cache = await caches.open(BADGE_CACHE);
  const counted: string[] = (await (await cache.match("badge"))?.json()) ?? [];
  const ids = [...counted.filter((id) => id !== room), ...(badge ? [room] : [])];
  await cache.put("badge", new Response(JSON.stringify(ids)));
  await self.navigator.setAppBadge?.(ids.length);
}

async function openRoom(room: string): Promise<void> {
  const fragment = `#/table/${room}`;
  const tabs = await self.clients.matchAll({ type: "window" });
  const tab = tabs.find(({ url }) => url.endsWith(fragment)) ?? tabs[0];
  if (!tab) return void (await self.clients.openWindow(self.registration.scope + fragment));
  await tab.focus();
  await tab.navigate(tab.url.replace(/#.*/, "") + fragment);
}

/** Messages that waited for a phone to wake arrive together, and each one edits the badge's list. */
let previous: Promise<unknown> = Promise.resolve();

self.addEventListener("push", (event) => {
  previous = previous.catch(() => {}).then(() => show(event.data?.json()));
  event.waitUntil(previous);
});
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openRoom(event.notification.tag));
});
