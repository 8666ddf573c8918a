// Messages between the page and the Pyodide worker.

export type ToWorker =
  | { kind: "start"; folder: string; sizes: Record<string, number>; lock: string; wasmGc: boolean }
  | { kind: "request"; name: string; json: string };

export type FromWorker =
  /** The worker now holds its Web Lock. The lock is released only when the worker dies. */
  | { kind: "alive" }
  | { kind: "fetched"; share: number }
  | { kind: "ready" }
  | { kind: "response"; ok: boolean; json: string }
  /** The worker has failed and must be replaced. */
  | { kind: "failed"; cause: "download" | "python" };
