import { signal } from "@preact/signals";

/** Messages that stay on the screen until they are dismissed. */
export const notices = signal<string[]>([]);

export function notify(message: string): void {
  if (!notices.value.includes(message)) notices.value = [...notices.value, message];
}

export function dismiss(message: string): void {
  notices.value = notices.value.filter((each) => each !== message);
}

export function report(error: unknown): void {
  // The player has left the screen that made this request.
  if (error instanceof DOMException && error.name === "AbortError") return;
  notify(error instanceof Error ? error.message : String(error));
}
