// @vitest-environment happy-dom

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { askToPersist, write } from "../platform/storage/storage";
import { needsAdvice, noteAdviceSeen } from "./eviction";

const MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15";
const IPHONE = { userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) FxiOS/135" };
const FIREFOX = { userAgent: "Mozilla/5.0 (Android 15; Mobile; rv:140.0) Firefox/140.0" };

beforeEach(() => {
  const stored = {};
  Object.setPrototypeOf(stored, {
    getItem: (key: string) => Reflect.get(stored, key) ?? null,
    setItem: (key: string, text: string) => Reflect.set(stored, key, text),
  });
  vi.stubGlobal("localStorage", stored);
});
afterEach(() => vi.unstubAllGlobals());

test.each([
  ["an iPhone", IPHONE, true],
  ["an iPad", { userAgent: MAC, maxTouchPoints: 5 }, true],
  ["the Home Screen", { ...IPHONE, standalone: true }, false],
  ["Safari on a Mac", { userAgent: MAC, maxTouchPoints: 0 }, true],
  ["a Mac's Dock", { userAgent: MAC, maxTouchPoints: 0, standalone: true }, false],
  ["Chrome on a Mac", { userAgent: MAC.replace("Safari", "Chrome/140 Safari") }, false],
  ["Android", { ...FIREFOX, maxTouchPoints: 5 }, false],
])("on %s, advice waits for something to lose, and is given once at most", (_, device, told) => {
  vi.stubGlobal("navigator", device);
  write("preference.muted", "true");
  expect(needsAdvice()).toBe(false);
  write("daily.coterie.3", "{}");
  expect(needsAdvice()).toBe(told);
  noteAdviceSeen();
  expect(needsAdvice()).toBe(false);
});

test.each([
  [FIREFOX, 0],
  [IPHONE, 1],
])("only a browser that shows no prompt is asked to keep storage", (device, times) => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal("navigator", { ...device, storage: { persist } });
  askToPersist();
  expect(persist).toHaveBeenCalledTimes(times);
});
