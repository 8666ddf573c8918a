import { useEffect, useState } from "preact/hooks";
import { type RetryableError, retryable } from "./errors";

export interface Outcome<Result> {
  data?: Result;
  error?: RetryableError;
}

/**
 * Sends a request on mount, and again when `inputs` change. It is pending while it has neither
 * `data` nor `error`. A response is ignored if it is out of date.
 */
export function useRequest<Result>(
  request: () => Promise<Result>,
  inputs: unknown[] = [],
): Outcome<Result> {
  const [outcome, setOutcome] = useState<Outcome<Result>>({});
  useEffect(() => {
    let current = true;
    const retry = () => {
      setOutcome({});
      run();
    };
    const run = () => {
      request().then(
        (data) => current && setOutcome({ data }),
        (error) => current && setOutcome({ error: retryable(error, retry) }),
      );
    };
    run();
    return () => {
      current = false;
    };
  }, inputs);
  return outcome;
}
