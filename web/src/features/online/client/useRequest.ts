import { useEffect, useState } from "preact/hooks";
import type { Declined } from "./lobby";

/** Asks as the screen opens, and again on `retry` or when `occasion` changes. */
export function useAnswer<T>(ask: () => Promise<T>, occasion?: unknown) {
  const [outcome, setOutcome] = useState<{ answer?: T; error?: Declined }>({});
  const retry = () => {
    ask().then(
      (answer) => setOutcome({ answer }),
      (error) => setOutcome({ error }),
    );
  };
  useEffect(retry, [occasion]);
  return { ...outcome, retry };
}
