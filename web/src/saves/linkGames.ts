// Games played by sending a link after each move. Each is a game of the history.

import { signal } from "@preact/signals";
import * as v from "valibot";
import type { LinkGame } from "../platform/api/messages.gen";
import { countOnBadge } from "../platform/browser/badge";
import { href } from "../platform/router/routes";
import { declare } from "../platform/storage/documents";
import { gameName, games, isOver, listGames, type SavedGame, saveGame } from "./games";
import { stepsOf } from "./sessions";

/** By game id: how many steps the game had after the player's move, until they send its link. */
export const unsent = declare({ key: "cache.unsent.", schema: v.number(), backup: false });

/** By game id: the lesson that a newcomer is on, until they finish or skip the lessons. */
export const lessons = declare({ key: "cache.lesson.", schema: v.number(), backup: false });

/** Stores a game in which the player has just done something that the friend must be sent. */
export function saveUnsent(game: LinkGame): void {
  unsent.at(game.id).write(stepsOf(JSON.parse(game.saved)).length);
  saveGame(game.id, game);
}

export const markSent = (id: string) => unsent.at(id).remove();

export interface LinkStanding {
  id: string;
  game: string;
  /** Empty until the friend has given a name. */
  friend: string;
  state: "yours" | "unsent" | "theirs";
  /** Whether the friend is waiting for the player. */
  waiting: boolean;
  /** Such as "Your move". */
  label: string;
  /** Such as "Your move against Ann". */
  sentence: string;
  href: string;
}

const LABELS = {
  yours: "Your move",
  move: "Send your move",
  rematch: "Send the rematch",
  resignation: "Send the result",
  theirs: "Their move",
};
const SENTENCES = {
  yours: (friend: string) => `Your move against ${friend}`,
  move: (friend: string) => `Send your move to ${friend}`,
  rematch: (friend: string) => `Send the rematch to ${friend}`,
  resignation: (friend: string) => `Send the result to ${friend}`,
  theirs: (friend: string) => `Waiting for ${friend}`,
};

/** Whose turn it is. Undefined for another kind of game, or one with nothing left to do. */
export function standingOf(saved: SavedGame): LinkStanding | undefined {
  const { id, session } = saved;
  if (session.kind !== "by_link") return undefined;
  const steps = stepsOf(session).length;
  const isUnsent = unsent.at(id).read() === steps;
  if (isOver(saved) && !isUnsent) return undefined;
  const state = isUnsent ? "unsent" : steps % 2 === session.seat ? "yours" : "theirs";
  const [game, friend] = [gameName(saved), session.names?.[1 - session.seat] ?? ""];
  // Nobody is waiting for a first game that was dealt and then left.
  const waiting = state === "unsent" || (state === "yours" && (steps > 0 || !!friend));
  const resigned = steps > session.record.moves.length;
  const toSend = resigned ? "resignation" : steps > 0 ? "move" : "rematch";
  const words = state === "unsent" ? toSend : state;
  const [label, sentence] = [LABELS[words], SENTENCES[words](friend || "a friend")];
  return { id, game, friend, state, waiting, label, sentence, href: href("play", game, id) };
}

/** The games by link that are still open, newest first. `followLinkGames` keeps it current. */
export const openLinkGames = signal<LinkStanding[]>([]);

export function followLinkGames(): void {
  const refresh = () => {
    openLinkGames.value = listGames().flatMap((game) => standingOf(game) ?? []);
    countOnBadge(
      "links",
      openLinkGames.value.flatMap(({ id, waiting }) => (waiting ? id : [])),
    );
  };
  refresh();
  unsent.watch(refresh);
  // Listing every game after each move of any game would be slow.
  games.watch((id) => {
    const isListed = openLinkGames.peek().some((each) => each.id === id);
    if (isListed || games.at(id).read()?.session.kind === "by_link") refresh();
  });
}
