// The stored record of one game's endgames. Python reads and rewrites it.

import { parseStored, Slot } from "../../platform/storage/storage";

export const progressSlot = (game: string) => new Slot(`endgames.${game}`);

/** How many the player has solved. It needs no request. */
export function endgamesSolved(game: string): number {
  return Number(parseStored(progressSlot(game).read())?.solved) || 0;
}

/** Stores the progress that `change` returns. If another tab stored some meanwhile, it asks again. */
export async function updateProgress<Response extends { progress: string | null }>(
  game: string,
  change: (progress: string | null) => Promise<Response>,
): Promise<Response> {
  const slot = progressSlot(game);
  const before = slot.read();
  const response = await change(before ?? null);
  if (response.progress === null) return response;
  if (slot.read() !== before) return updateProgress(game, change);
  if (response.progress !== before) slot.write(response.progress);
  return response;
}
