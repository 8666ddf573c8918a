// What the page and the service worker agree on. It holds only types, because a service worker
// cannot share a chunk of code with the page.

/** The cache whose entry "badge" lists the ids of the games that the app's badge counts. */
export type BadgeCache = "stonetable-badge";

/** As `online/push/messages.py` writes it. */
export interface PushMessage {
  room: string;
  version: number;
  badge: boolean;
  title: string;
  body: string;
}
