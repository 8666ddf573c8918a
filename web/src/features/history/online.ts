// Puts finished online games into the history.

import { callApi } from "../../platform/api/transport";
import { upload } from "../../platform/browser/files";
import { go } from "../../platform/router/router";
import { keepGame } from "../../saves/games";

/**
 * Keeps a finished game, once however often it is called. `jade` is the seat that this screen drew
 * in jade, which is the player's own if they `played`.
 */
export async function keepOnlineGame(record: string, jade: number, played: boolean) {
  const file = await upload(new Blob([record]));
  const online = played ? "played" : "watched";
  const response = await callApi("open", { ...file, seat: jade ? 1 : 0, online });
  return { game: response.frame.game, id: keepGame(response) };
}

export async function reviewOnlineGame(record: string, jade: number, played: boolean) {
  const { game, id } = await keepOnlineGame(record, jade, played);
  go("review", game, id);
}
