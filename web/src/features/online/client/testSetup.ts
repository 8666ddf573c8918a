// Gives each test of a file a fake server, empty storage and a fake clock.

import { afterEach, beforeEach, vi } from "vitest";
import { abandonRequests } from "../../../platform/api/requests";
import { notices } from "../../../platform/browser/notices";
import { flush } from "../../../platform/testing/fakeTransport";
import { FakeHttp, FakeSocket } from "./fakeServer";

export let http: FakeHttp;

beforeEach(() => {
  vi.useFakeTimers();
  http = new FakeHttp();
  FakeSocket.all = [];
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("fetch", http.fetch);
  localStorage.clear();
  notices.value = [];
  setHidden(false);
});
afterEach(() => {
  abandonRequests();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

export function setHidden(hidden: boolean): void {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

/** Moves the clock on, and lets everything that was waiting run. */
export async function pass(milliseconds = 0): Promise<void> {
  await vi.advanceTimersByTimeAsync(milliseconds);
  // Reading a file, as saving a game does, takes real time.
  for (let turn = 0; turn < 3; turn++) await flush();
}

export const noticeTexts = () => notices.value.map(({ message }) => message);
