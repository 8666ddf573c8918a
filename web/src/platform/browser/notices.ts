// Messages above the screen. Each goes when it is dismissed, or when it no longer applies.

import { signal } from "@preact/signals";

export interface NoticeOptions {
  link?: { label: string; href: string };
  /** It is true on every screen, so it stays when the player leaves this one. */
  lasting?: boolean;
  /** It explains how the player came here, so their next action dismisses it. */
  onArrival?: boolean;
}

export interface Notice extends NoticeOptions {
  message: string;
  /** It is about the player's last action, so the next one dismisses it. */
  failure?: boolean;
  shownAt: number;
}

/** In milliseconds. An action may lead to another screen, where its notice must still be read. */
export const TIME_TO_READ = 2000;

export const notices = signal<Notice[]>([]);

function dismissWhere(matches: (notice: Notice) => unknown): void {
  const shown = notices.peek();
  if (shown.some(matches)) notices.value = shown.filter((notice) => !matches(notice));
}

function show(notice: Omit<Notice, "shownAt">): void {
  dismiss(notice.message);
  notices.value = [...notices.peek(), { ...notice, shownAt: performance.now() }];
}

/** Shows a notice on this screen. Call `dismiss` if it stops being true before the player leaves. */
export function notify(message: string, options?: NoticeOptions): void {
  show({ message, ...options });
}

/** Says why the player's last action failed, in place of any earlier failure. */
export function report(error: unknown): void {
  // The player has left the screen that made this request.
  if (error instanceof DOMException && error.name === "AbortError") return;
  dismissFailures();
  show({ message: error instanceof Error ? error.message : String(error), failure: true });
}

export const dismiss = (message: string) => dismissWhere((notice) => notice.message === message);

export const dismissFailures = () => dismissWhere(({ failure }) => failure);

const isRead = ({ shownAt }: Notice) => performance.now() - shownAt >= TIME_TO_READ;

export const dismissOnNextAction = () =>
  dismissWhere((notice) => (notice.failure || notice.onArrival) && isRead(notice));

export const dismissOnLeaving = () => dismissWhere((notice) => !notice.lasting && isRead(notice));
