// Puts each room's finished games into Your games, and remembers which endings the player has seen.

import { isKind } from "../../../platform/api/errors";
import type { SendOptions } from "../../../platform/api/requests";
import { progressOf, updateProgress } from "../../../saves/seats";
import { saveOnlineGame } from "../../history/online";
import { callLobby } from "./lobby";
import type { Hello, RoomState, Seat } from "./messages.gen";

export const hasResult = ({ status }: RoomState) => ["won", "lost", "drawn"].includes(status);
export const hasEnded = (state: RoomState) => hasResult(state) || state.status === "called_off";

/** Fetches a finished round, and saves it in this browser's history. */
export async function saveRound({ room, token }: Hello, round: number, options?: SendOptions) {
  const { file, jade, seat } = await callLobby("record", { room, token, round }, options);
  return saveOnlineGame(file.text, jade, seat !== null, options);
}

/** Saves the room's finished rounds. Each is saved once, so one that the player removes stays out. */
export async function saveResults(seat: Seat, state: RoomState, options?: SendOptions) {
  const { room } = seat;
  const before = progressOf(room);
  const last = hasEnded(state) ? state.round : state.round - 1;
  for (let round = (before?.saved ?? 0) + 1; round <= last; round++) {
    const saved = await saveRound(seat, round, options).catch((error) => {
      // A round that was called off has no record.
      if (!isKind(error, "refused")) throw error;
    });
    // An earlier release noted no progress, and saved a game only if it was seen to end.
    const seen = Math.max(!before && saved?.known ? round : 0, progressOf(room)?.seen ?? 0);
    updateProgress(room, { saved: round, seen });
  }
  updateProgress(room, { ended: hasEnded(state), ...(!state.declined && { declineSeen: false }) });
}

/** Notes that the player has seen how things stand in this room. */
export function markSeen(room: string, state: RoomState): void {
  const seen = hasEnded(state) ? state.round : state.round - 1;
  updateProgress(room, { seen, declineSeen: !!state.declined });
}

/** What the player has not been shown yet. A result counts once it can be opened in Your games. */
export function unseenIn(room: string, state: RoomState): "ending" | "decline" | undefined {
  const progress = progressOf(room);
  if (!progress || !hasEnded(state) || progress.saved < state.round) return undefined;
  if (progress.seen < state.round && state.called_off_by !== 0) return "ending";
  return state.declined && !progress.declineSeen ? "decline" : undefined;
}
