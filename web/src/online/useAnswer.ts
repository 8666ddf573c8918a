import { useEffect, useState } from "preact/hooks";
import type { Declined } from "./lobby";

/** Asks once, as the screen opens, and again on `retry`. */
export function useAnswer<T>(ask: () => Promise<T>) {
  const [outcome, setOutcome] = useState<{ answer?: T; error?: Declined }>({});
  const retry = () => {
    ask().then(
      (answer) => setOutcome({ answer }),
      (error) => setOutcome({ error }),
    );
  };
  useEffect(retry, []);
  return { ...outcome, retry };
}
