// Reads the device's clock. Python decides which daily a date belongs to.

import { signal } from "@preact/signals";
import type { Now } from "../api/messages.gen";

export function now(): Now {
  const time = new Date();
  const parts = [time.getFullYear(), time.getMonth() + 1, time.getDate()];
  return { date: parts.map((part) => String(part).padStart(2, "0")).join("-"), at: time.getTime() };
}

function minutesToMidnight(): number {
  const time = new Date();
  const midnight = new Date(time.getFullYear(), time.getMonth(), time.getDate() + 1);
  return Math.ceil((midnight.getTime() - time.getTime()) / 60_000);
}

export const date = signal(now().date);
export const minutesLeft = signal(minutesToMidnight());

function tick(): void {
  date.value = now().date;
  minutesLeft.value = minutesToMidnight();
}

// Timers do not run in a suspended tab, so also update when the tab wakes.
setInterval(tick, 15_000);
addEventListener("focus", tick);
document.addEventListener("visibilitychange", tick);
