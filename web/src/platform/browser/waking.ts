/**
 * Calls `listener` when the tab is shown again or the network returns, which are the moments when a
 * failed request is most likely to succeed.
 */
export function onWake(listener: () => void, signal?: AbortSignal): void {
  document.addEventListener("visibilitychange", () => document.hidden || listener(), { signal });
  for (const event of ["online", "pageshow"]) addEventListener(event, listener, { signal });
}
