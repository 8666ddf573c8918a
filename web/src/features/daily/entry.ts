// Changes to a finished day's stored entry: a replay's result, and help that the player has had.

import type { DayRequest } from "../../platform/api/messages.gen";
import { callApi } from "../../platform/api/transport";
import { report } from "../../platform/browser/notices";
import { dayOf, isFinished } from "../../saves/days";
import { refreshToday } from "./today";

/** Sends a request about the day's entry, and stores the entry in its response. */
export async function updateEntry<Response extends { saved: string }>(
  game: string,
  day: number,
  change: (request: DayRequest) => Promise<Response>,
): Promise<Response> {
  const request = (saved: string | null) => change({ game, day, saved });
  const response = await dayOf(game, day).update(request, ({ saved }) => saved);
  refreshToday();
  return response;
}

/**
 * Call this on showing a better move for the session `saved`. If that is a daily or a replay of
 * one, the day's later tries count as helped. For any other game, nothing happens.
 */
export async function noteBetterMoveShown(saved: string): Promise<void> {
  try {
    const { day, frame } = await callApi("look", { saved });
    if (!day || !isFinished(frame.game, day)) return;
    await updateEntry(frame.game, day, (request) => callApi("daily_helped", request));
  } catch (error) {
    report(error);
  }
}
