import { useEffect } from "preact/hooks";
import { onWake } from "../../../platform/browser/waking";

const INTERVAL = 10_000;

/** Calls `refresh` every ten seconds while the tab is visible, and when it wakes. */
export function useRefresh(refresh: () => void): void {
  useEffect(() => {
    const stopped = new AbortController();
    const timer = setInterval(() => document.hidden || refresh(), INTERVAL);
    onWake(refresh, stopped.signal);
    return () => {
      clearInterval(timer);
      stopped.abort();
    };
  }, []);
}
