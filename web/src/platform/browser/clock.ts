// Reads the device's clock. Python decides which daily a date belongs to.

import { signal } from "@preact/signals";
import type { Now } from "../api/messages.gen";

export function now(): Now {
  const time = new Date();
  const parts = [time.getFullYear(), time.getMonth() + 1, time.getDate()];
  return { date: parts.map((part) => String(part).padStart(2, "0")).join("-"), at: time.getTime() };
}

export const date = signal(now().date);

function tick(): void {
  date.value = now().date;
}

// Timers do not run in a suspended tab, so also update when the tab wakes.
setInterval(tick, 15_000);
addEventListener("focus", tick);
document.addEventListener("visibilitychange", tick);
