// What a page and the service worker say to each other. They may be of different versions.

export type ToServiceWorker =
  /** To a waiting worker: become the version in use, if no other tab is open. */
  | { kind: "come into use" }
  /** To a waiting worker: replace the active one, even if other tabs must then reload. */
  | { kind: "activate" }
  /** To the active worker: the server has a newer page. It answers on the port that is sent. */
  | { kind: "outdated" };

/** To every page, when a version comes into use. */
export interface VersionInUse {
  kind: "in use";
  version: string;
}
