// The life of every request: it is shown while pending, times out, and is retried with back-off.

import { computed, signal } from "@preact/signals";
import { isKind } from "./errors";

// All times are in milliseconds.
/** A quicker answer shows no sign of waiting. */
export const SLOW = 350;
/** The sign of waiting outlasts its request by this long, so that it never flashes. */
export const LINGER = 300;
/** The first attempt's time limit. It doubles after each attempt that used it all. */
export const TIMEOUT = 10_000;
/** No further attempt starts after this long, and the request fails. */
export const GIVE_UP = 120_000;
const FIRST_BACKOFF = 500;
const MAX_BACKOFF = 10_000;

export interface SendOptions {
  /** Nobody is waiting for it: it is not shown, and is tried only once. */
  background?: boolean;
}

interface Wait {
  /** Why the last attempt failed. */
  cause?: string;
}

/** The slow requests of the current screen. */
const waits = signal<ReadonlyMap<symbol, Wait>>(new Map());
const sleepers = new Set<() => void>();
let screen = 0;

/** Whether the player has been kept waiting for a request. */
export const waiting = computed(() => waits.value.size > 0);
/** Why a request is being retried, if one is. */
export const retrying = computed(() => [...waits.value.values()].find(({ cause }) => cause)?.cause);

/** The pause after this many failures. Jitter keeps clients from all returning at once. */
export function backoff(failures: number): number {
  return Math.min(MAX_BACKOFF, FIRST_BACKOFF * 2 ** failures) * (0.5 + Math.random() / 2);
}

/** Ends every pause between attempts. */
export function retryNow(): void {
  for (const wake of [...sleepers]) wake();
}

/**
 * Called when the screen changes. Its requests are no longer shown or retried: each one finishes
 * its current attempt, and if that gets no answer, rejects with an "AbortError".
 */
export function abandonRequests(): void {
  screen++;
  waits.value = new Map();
  retryNow();
}

/** Runs `attempt` until it gets an answer. It must be safe to repeat. */
export async function send<Result>(
  attempt: (timeout: number) => Promise<Result>,
  { background }: SendOptions = {},
): Promise<Result> {
  if (background) return attempt(TIMEOUT);
  const [id, origin, started] = [Symbol(), screen, performance.now()];
  let cause: string | undefined;
  let slow = false;
  const show = () => {
    if (slow && origin === screen) waits.value = new Map(waits.peek()).set(id, { cause });
  };
  const timer = setTimeout(() => {
    slow = true;
    show();
  }, SLOW);

  try {
    for (let failures = 0, timeout = TIMEOUT; ; failures++) {
      const sent = performance.now();
      try {
        return await attempt(timeout);
      } catch (error) {
        if (!isKind(error, "unreachable")) throw error;
        if (origin === screen && performance.now() - started > GIVE_UP) throw error;
        // A slow server may need longer, and would otherwise be given the same work for ever.
        if (performance.now() - sent >= timeout) timeout *= 2;
        cause = error.message;
        show();
      }
      if (origin === screen) await sleep(backoff(failures));
      if (origin !== screen) throw new DOMException("The screen was left.", "AbortError");
    }
  } finally {
    clearTimeout(timer);
    cause = undefined;
    show();
    if (slow) setTimeout(() => hide(id), LINGER);
  }
}

function hide(id: symbol): void {
  waits.value = new Map([...waits.peek()].filter(([each]) => each !== id));
}

function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      sleepers.delete(wake);
      resolve();
    };
    const timer = setTimeout(wake, milliseconds);
    sleepers.add(wake);
  });
}
