// Where games played on this device are saved, and how another screen starts one.

import type { Seated } from "../../platform/api/messages.gen";
import { Slot } from "../../platform/storage/storage";
import type { Request } from "./apiController";

/** Each game has two slots, so that practice never replaces a game in progress. */
export type Shelf = "game" | "practice";

export const slotOf = (shelf: Shelf, game: string) => new Slot(`${shelf}.${game}`);
const openings = new Map<string, Request<Seated>>();

/** Have the next link to this slot begin with `request`, in place of the saved game. */
export function openWith(shelf: Shelf, game: string, request: Request<Seated>): void {
  openings.set(`${shelf}.${game}`, request);
}

/** Remove and return the request that `openWith` left for this slot, if any. */
export function takeFirstRequest(shelf: Shelf, game: string): Request<Seated> | undefined {
  const request = openings.get(`${shelf}.${game}`);
  openings.delete(`${shelf}.${game}`);
  return request;
}

/** The words that Python left on the game in progress, if there is one. */
export function savedCaption(game: string, shelf: Shelf = "game"): string | undefined {
  try {
    const { caption } = JSON.parse(slotOf(shelf, game).read() ?? "{}");
    return (typeof caption === "string" && caption) || undefined;
  } catch {
    return undefined;
  }
}
