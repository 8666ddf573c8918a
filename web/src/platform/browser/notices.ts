import { signal } from "@preact/signals";

/** Messages that stay on the screen until they are dismissed. */
export const notices = signal<string[]>([]);

export function notify(message: string): void {
  if (!notices.value.includes(message)) notices.value = [...notices.value, message];
}

export function dismiss(message: string): void {
  notices.value = notices.value.filter((each) => each !== message);
}

/** A failure may itself lead to another screen, where it must still be there to read. */
const TIME_TO_READ = 2000;

/** When each failure on the screen was reported. */
const failures = new Map<string, number>();

/** Dismisses the failures of the screen that the player has left. */
export function dismissOldFailures(): void {
  for (const [message, at] of failures) {
    if (performance.now() - at < TIME_TO_READ) continue;
    failures.delete(message);
    dismiss(message);
  }
}

export function report(error: unknown): void {
  // The player has left the screen that made this request.
  if (error instanceof DOMException && error.name === "AbortError") return;
  const message = error instanceof Error ? error.message : String(error);
  failures.set(message, performance.now());
  notify(message);
}
