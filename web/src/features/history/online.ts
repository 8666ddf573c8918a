// Puts finished online games into the history.

import type { SendOptions } from "../../platform/api/requests";
import { callApi } from "../../platform/api/transport";
import { upload } from "../../platform/browser/files";
import { keepGame, listGames, removeGame } from "../../saves/games";
import type { SavedSession } from "../../saves/sessions";

const isPlayed = ({ kind }: SavedSession) => kind === "online";
const isWatched = ({ kind }: SavedSession) => kind === "watched";

const recordText = ({ record }: SavedSession) =>
  JSON.stringify([record.deal, record.moves, record.resigned ?? null]);

/**
 * Saves a finished game once, however it was reached: a game that was both watched and played is
 * listed as played. `jade` is the seat drawn in jade, which is the player's own if they `played`.
 */
export async function saveOnlineGame(
  record: string,
  jade: number,
  played: boolean,
  options?: SendOptions,
): Promise<{ game: string; id: string; known: boolean }> {
  const file = await upload(new Blob([record]));
  const online = played ? "played" : "watched";
  const response = await callApi("open", { ...file, seat: jade ? 1 : 0, online }, options);
  const text = recordText(JSON.parse(response.saved));
  const copies = listGames().filter(({ session }) => recordText(session) === text);
  const own = copies.find(({ session }) => isPlayed(session));
  const id = own?.id ?? keepGame(response);
  if (own || played) copies.filter(({ session }) => isWatched(session)).forEach(removeGame);
  return { game: response.frame.game, id, known: copies.some((copy) => copy.id === id) };
}
