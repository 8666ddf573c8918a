import { useEffect, useState } from "preact/hooks";
import type { LobbyError } from "./lobby";

/** Sends a request on mount, and again on `retry` or when `trigger` changes. */
export function useRequest<T>(request: () => Promise<T>, trigger?: unknown) {
  const [outcome, setOutcome] = useState<{ data?: T; error?: LobbyError }>({});
  const retry = () => {
    request().then(
      (data) => setOutcome({ data }),
      (error) => setOutcome({ error }),
    );
  };
  useEffect(retry, [trigger]);
  return { ...outcome, retry };
}
