// Changes to a finished day's stored entry: a replay's result, and help that the player has had.

import type { DayRequest } from "../../platform/api/messages.gen";
import { callApi } from "../../platform/api/transport";
import { report } from "../../platform/browser/notices";
import { parseStored, Slot } from "../../platform/storage/storage";
import { DAILIES, refreshToday } from "./today";

export const slotOfDay = (game: string, day: number) => new Slot(`${DAILIES}${game}.${day}`);

export function dayRequest(game: string, day: number): DayRequest {
  return { game, day, saved: slotOfDay(game, day).read() ?? null };
}

export function isFinished(game: string, day: number): boolean {
  return Boolean(parseStored(slotOfDay(game, day).read())?.result);
}

/** Stores the entry that `change` returns. If the entry has changed meanwhile, it asks again. */
export async function updateEntry<Response extends { saved: string }>(
  game: string,
  day: number,
  change: (request: DayRequest) => Promise<Response>,
): Promise<Response> {
  const request = dayRequest(game, day);
  const response = await change(request);
  const slot = slotOfDay(game, day);
  if (slot.read() !== request.saved) return updateEntry(game, day, change);
  if (response.saved !== request.saved) {
    slot.write(response.saved);
    refreshToday();
  }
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
