// Changes to a finished day's stored entry: a replay's result, and help that the player has had.

import { isKind } from "../platform/api/errors";
import type { DailyResult, EventRequest, SessionResponse } from "../platform/api/messages.gen";
import { callApi } from "../platform/api/transport";
import { now } from "../platform/browser/clock";
import { siteAddress } from "../platform/browser/hosting";
import { dayOf, isFinished } from "./days";

/** Sends a request about the day's entry, and stores the entry in its response. */
export function updateEntry<Response extends { saved: string }>(
  game: string,
  day: number,
  change: (request: EventRequest) => Promise<Response>,
): Promise<Response> {
  const request = (saved: string | null) => change({ game, day, saved, now: now() });
  return dayOf(game, day).update(request, ({ saved }) => saved);
}

/** A finished replay of a daily also has that day's result. */
export type Played = SessionResponse & { result?: DailyResult | null };

/** Brings a replay and its day into agreement, so that a finished one counts as a try. */
export async function withItsDay(response: SessionResponse): Promise<Played> {
  const [game, { kind, day }] = [response.frame.game, response.summary.account];
  if (kind !== "replay" || !day || !isFinished(game, day)) return response;
  const about = { session: response.saved, site: siteAddress() };
  try {
    const judged = await updateEntry(game, day, (request) =>
      callApi("daily_try", { ...request, ...about }),
    );
    return { ...judged.game, result: judged.result };
  } catch (error) {
    // A game that can earn no medal, such as a resigned one, ends as any other does.
    if (isKind(error, "refused")) return response;
    throw error;
  }
}

/** Makes the day's later tries helped ones. */
export async function noteMoveShownOn(game: string, day: number): Promise<void> {
  if (!isFinished(game, day)) return;
  await updateEntry(game, day, (request) => callApi("daily_helped", request));
}
