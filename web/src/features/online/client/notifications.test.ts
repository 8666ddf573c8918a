// @vitest-environment happy-dom

import { beforeEach, expect, test, vi } from "vitest";
import { holdSeat } from "../../../saves/seats";
import { HttpError, SEAT } from "./fakeServer";
import {
  clearNotification,
  notifications,
  renewSubscription,
  turnOff,
  turnOn,
} from "./notifications";
import { http, pass } from "./testSetup";

let answer: NotificationPermission;
let current: { endpoint: string } | undefined;
const shown = { close: vi.fn() };
const permissions = {
  permission: "default",
  requestPermission: vi.fn(
    async () => Object.assign(permissions, { permission: answer }).permission,
  ),
};

function subscribe({ applicationServerKey }: { applicationServerKey: string }) {
  const endpoint = `https://push.example/${applicationServerKey}`;
  const unsubscribe = async () => {
    current = undefined;
  };
  const json = { endpoint, keys: { p256dh: "p", auth: "a" } };
  current ??= Object.assign({ endpoint }, { unsubscribe, toJSON: () => json });
  return current;
}

async function renew() {
  renewSubscription();
  await pass();
}

beforeEach(async () => {
  vi.clearAllMocks();
  [answer, current, permissions.permission] = ["granted", undefined, "default"];
  const registration = {
    pushManager: { subscribe, getSubscription: async () => current },
    getNotifications: async ({ tag }: { tag: string }) => (tag === SEAT.room ? [shown] : []),
  };
  const get = async () => registration;
  vi.stubGlobal("navigator", {
    serviceWorker: { register: get, getRegistration: get, ready: get() },
  });
  vi.stubGlobal("Notification", permissions);
  vi.stubGlobal("PushManager", {});
  http.routes = { push_key: () => ({ key: "one" }), subscribe: () => [true], unsubscribe() {} };
  holdSeat(SEAT);
  await renew();
});

test("nothing is asked or sent before a press, and one press covers later seats too", async () => {
  expect([notifications.value, current]).toEqual(["new", undefined]);
  expect(permissions.requestPermission).not.toHaveBeenCalled();
  await turnOn();
  await renew();
  expect(notifications.value).toBe("on");
  expect(http.received("subscribe")).toEqual([
    { seats: [SEAT], endpoint: current?.endpoint, p256dh: "p", auth: "a", site: "localhost" },
  ]);
  holdSeat({ room: "next", token: "token" });
  await renew();
  expect(http.received("subscribe")[1]?.seats).toHaveLength(2);
  expect(permissions.requestPermission).toHaveBeenCalledOnce();
});

test.each([
  ["default", "off"],
  ["denied", "blocked"],
] as const)("after the answer %s, it is not offered or asked again", async (given, state) => {
  answer = given;
  await turnOn();
  await renew();
  expect([notifications.value, current]).toEqual([state, undefined]);
  expect(permissions.requestPermission).toHaveBeenCalledOnce();
});

test("a subscription that the browser lost, or that has the wrong key, is replaced", async () => {
  await turnOn();
  current = undefined;
  await renew();
  http.routes.push_key = () => ({ key: "two" });
  await pass(25 * 3600_000);
  await renew();
  const keys = http.received("subscribe").map(({ endpoint }) => String(endpoint).slice(-3));
  expect(keys).toEqual(["one", "one", "two"]);
});

test("a refusal by the server is reported, and leaves notifications off", async () => {
  http.routes.subscribe = () => {
    throw new HttpError(400, "Unknown service.");
  };
  await expect(turnOn()).rejects.toThrow("Unknown service.");
  expect(notifications.value).toBe("off");
});

test("turning off ends the subscription here and on the server", async () => {
  await turnOn();
  await turnOff();
  await renew();
  expect([notifications.value, current]).toEqual(["off", undefined]);
  expect(http.received("unsubscribe")).toEqual([{ endpoint: "https://push.example/one" }]);
});

test("a table clears its own notification and no other", async () => {
  await turnOn();
  await clearNotification("other");
  expect(shown.close).not.toHaveBeenCalled();
  await clearNotification(SEAT.room);
  expect(shown.close).toHaveBeenCalledOnce();
});
