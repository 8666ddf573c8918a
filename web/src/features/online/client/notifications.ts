// Subscribes this browser to Web Push for all of its seats, once the player has asked for that.

import { signal } from "@preact/signals";
import { isKind } from "../../../platform/api/errors";
import type { SendOptions } from "../../../platform/api/requests";
import { heldSeats, pushSetting } from "../../../saves/seats";
import { callLobby, inRequests } from "./lobby";

/** In milliseconds. The server may have dropped the subscription, or have a new database. */
const RENEW_AFTER = 24 * 3600_000;

/** "new" means that the player has never been asked. */
export type NotificationState = "unsupported" | "blocked" | "new" | "off" | "starting" | "on";

function currentState(): NotificationState {
  const supported = "PushManager" in globalThis && "Notification" in globalThis;
  if (!supported || !navigator.serviceWorker) return "unsupported";
  if (Notification.permission === "denied") return "blocked";
  const setting = pushSetting.read();
  if (!setting) return "new";
  if (!setting.wanted || Notification.permission !== "granted") return "off";
  return setting.sent ? "on" : "starting";
}

export const notifications = signal(currentState());

function save(setting: Parameters<typeof pushSetting.write>[0]): void {
  pushSetting.write(setting);
  notifications.value = currentState();
}

/** Call it only from a press, since it shows the browser's own question. */
export async function turnOn(): Promise<void> {
  save({ wanted: false });
  const wanted = (await Notification.requestPermission()) === "granted";
  save({ wanted });
  try {
    await subscribeInTurn();
  } catch (error) {
    // If only the connection failed, it is tried again when the page next wakes.
    if (isKind(error, "unreachable") || (error as Error).name === "AbortError") return;
    save({ wanted: false });
    throw error;
  }
}

export async function turnOff(): Promise<void> {
  save({ wanted: false });
  const registration = await navigator.serviceWorker.getRegistration();
  const subscription = await registration?.pushManager.getSubscription();
  if (!subscription) return;
  await subscription.unsubscribe();
  // If this is lost, the push service tells the server when it next posts.
  const { endpoint } = subscription;
  await callLobby("unsubscribe", { endpoint }, { background: true }).catch(() => {});
}

/** Tells the server of a new seat or a new subscription. It asks the player nothing. */
export function renewSubscription(): void {
  notifications.value = currentState();
  subscribeInTurn({ background: true }).catch(() => {});
}

/** Removes the notification about a room, because the player is looking at it. */
export async function clearNotification(room: string): Promise<void> {
  if (notifications.peek() !== "on") return;
  const registration = await navigator.serviceWorker.getRegistration();
  for (const each of (await registration?.getNotifications({ tag: room })) ?? []) each.close();
}

let previous: Promise<unknown> = Promise.resolve();

function subscribeInTurn(options?: SendOptions): Promise<unknown> {
  previous = previous.catch(() => {}).then(() => subscribe(options));
  return previous;
}

const isWanted = () => ["starting", "on"].includes(currentState());

async function subscribe(options?: SendOptions): Promise<void> {
  if (!isWanted()) return;
  // A first visit puts off the service worker's download, but notifications need it now.
  await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
  const { pushManager } = await navigator.serviceWorker.ready;
  const [seats, sent] = [heldSeats(), pushSetting.read()?.sent];
  const isCurrent =
    sent &&
    sent.endpoint === (await pushManager.getSubscription())?.endpoint &&
    Math.abs(Date.now() - sent.at) < RENEW_AFTER &&
    seats.every(({ room }) => sent.rooms.includes(room));
  if (isCurrent) return;

  const { key } = await callLobby("push_key", {}, options);
  const subscription = await subscriptionFor(pushManager, key, sent?.key);
  const { endpoint = "", keys: { p256dh = "", auth = "" } = {} } = subscription.toJSON();
  for (const some of inRequests(seats)) {
    const request = { seats: some, endpoint, p256dh, auth, site: location.hostname };
    await callLobby("subscribe", request, options);
  }
  if (!isWanted()) return void (await subscription.unsubscribe());
  const rooms = seats.map(({ room }) => room);
  save({ wanted: true, sent: { endpoint, key, rooms, at: Date.now() } });
}

async function subscriptionFor(manager: PushManager, key: string, lastKey: string | undefined) {
  try {
    // A subscription works only with the server's key that it was made for.
    if (key !== lastKey) await (await manager.getSubscription())?.unsubscribe();
    return await manager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  } catch (cause) {
    throw new Error("This browser could not reach its push service, or has it switched off.", {
      cause,
    });
  }
}
