// What the page and the Python worker say to each other.

export type ToWorker =
  | { kind: "start"; folder: string; sizes: Record<string, number>; lock: string }
  | { kind: "request"; name: string; json: string };

export type FromWorker =
  /** The worker holds the lock that it was given, and will until it dies. */
  | { kind: "alive" }
  | { kind: "fetched"; share: number }
  | { kind: "ready" }
  | { kind: "response"; ok: boolean; json: string }
  /** The worker is of no more use. */
  | { kind: "failed"; cause: "download" | "python" };
