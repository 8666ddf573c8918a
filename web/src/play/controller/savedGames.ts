// Where games played on this device are saved, and how another screen starts one.

import type { SessionResponse } from "../../platform/api/messages.gen";
import { Slot } from "../../platform/storage/storage";
import type { ApiCall } from "./apiController";

/** Each game has a save slot of each kind, so that practice never replaces a game in progress. */
export type SaveKind = "game" | "practice";

export const slotOf = (kind: SaveKind, game: string) => new Slot(`${kind}.${game}`);
const firstRequests = new Map<string, ApiCall<SessionResponse>>();

/**
 * Makes the next controller for this slot start with `request` instead of resuming the saved game.
 */
export function setFirstRequest(
  kind: SaveKind,
  game: string,
  request: ApiCall<SessionResponse>,
): void {
  firstRequests.set(`${kind}.${game}`, request);
}

/** Removes and returns the request that `setFirstRequest` left for this slot, if any. */
export function takeFirstRequest(
  kind: SaveKind,
  game: string,
): ApiCall<SessionResponse> | undefined {
  const request = firstRequests.get(`${kind}.${game}`);
  firstRequests.delete(`${kind}.${game}`);
  return request;
}

/** The caption of the saved game in progress, if there is one. */
export function savedCaption(game: string, kind: SaveKind = "game"): string | undefined {
  try {
    const { caption } = JSON.parse(slotOf(kind, game).read() ?? "{}");
    return (typeof caption === "string" && caption) || undefined;
  } catch {
    return undefined;
  }
}
