// Brings the game in a friend's link into this browser.

import type { LinkJoinRequest, LinkPeek, LinkReceipt } from "../../platform/api/messages.gen";
import { callApi } from "../../platform/api/transport";
import { askToPersist } from "../../saves/eviction";
import { games, readGame, savedText, saveGame } from "../../saves/games";
import { markSent } from "../../saves/linkGames";

export interface Arrival {
  link: LinkPeek;
  /** Undefined if this browser does not have the game, so that the player must take a seat. */
  receipt?: LinkReceipt;
}

export async function receive(code: string): Promise<Arrival> {
  const link = await callApi("link_peek", { code });
  const receipt = await games.at(link.id).ask(async () => {
    const stored = readGame(link.id);
    return stored && callApi("link_receive", { code, saved: savedText(stored) });
  });
  if (receipt) saveGame(link.id, receipt.game);
  // Someone who opens their own link has it, and so has sent it or can.
  if (receipt?.verdict === "own") markSent(link.id);
  return { link, receipt };
}

export async function join(request: LinkJoinRequest): Promise<void> {
  const game = await callApi("link_join", request);
  // Another tab may have taken the seat, and played on, while this one was asking for a name.
  if (readGame(game.id)) await receive(request.code);
  else saveGame(game.id, game);
  askToPersist();
}
