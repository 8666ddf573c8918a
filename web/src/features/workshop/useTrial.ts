import { useEffect, useState } from "preact/hooks";
import { type RetryableError, retryable } from "../../platform/api/errors";
import type { Draft, Trial } from "../../platform/api/messages.gen";
import { callApi } from "../../platform/api/transport";
import { contentOf } from "../../saves/drafts";

/** How many deals a run adds. Each is played twice. */
export const DEALS = 200;
/** Every trial has the same deals, so two drafts differ by their rules and not by luck. */
const SEED = 1;

/** The results so far by draft, kept so that closing the sheet loses none. */
const results = new Map<string, Trial>();

/** Plays a draft against the standard rules, one small request after another, while mounted. */
export function useTrial({ game, variant, rules }: Draft) {
  const key = contentOf({ game, variant, rules });
  const [trial, setTrial] = useState(results.get(key));
  const deals = trial?.deals ?? 0;
  const nextGoal = deals - (deals % DEALS) + DEALS;
  const [goal, setGoal] = useState(deals || DEALS);
  const [error, setError] = useState<RetryableError>();
  const running = deals < goal && !error;

  useEffect(() => {
    if (!running) return;
    let current = true;
    const request = { game, variant, rules, seed: SEED, sums: trial?.sums ?? {} };
    const ask = (background: boolean) => callApi("try_rules", request, { background });
    // The progress bar shows the wait. A request that fails is sent again in the usual way.
    const answer = ask(true).catch((failure) => (current ? ask(false) : Promise.reject(failure)));
    answer.then(
      (next) => {
        if (!current) return;
        results.set(key, next);
        setTrial(next);
      },
      (failure) => current && setError(retryable(failure, () => setError(undefined))),
    );
    return () => {
      current = false;
    };
  }, [running, deals]);

  const toggle = () => {
    setError(undefined);
    setGoal(running ? deals : nextGoal);
  };
  return { trial, deals, goal: running ? goal : nextGoal, running, error, toggle };
}
