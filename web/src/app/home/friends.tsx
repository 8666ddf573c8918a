// What home shows of games with friends.

import { needingALook, useOpenRooms, useRooms } from "../../features/online/client/openRooms";
import { href } from "../../platform/router/routes";
import type { Game } from "../../play/board/gameUi";
import { openLinkGames } from "../../saves/linkGames";
import { Button } from "../../ui/Button";

export interface FriendGame {
  game: string;
  href: string;
  state: string;
  /** Whose turn it is, in a word or two. */
  label: string;
  /** Such as "Your move against Ann". It is empty if there is nothing to look at. */
  sentence: string;
  /** Whether the friend is waiting for the player. */
  waiting: boolean;
}

/** The games that are under way, and those that need a look. Both have the most urgent first. */
export function useFriends(): { open: FriendGame[]; news: FriendGame[] } {
  const links = openLinkGames.value;
  const waitingFirst = (games: FriendGame[]) =>
    games.sort((one, other) => Number(other.waiting) - Number(one.waiting));
  return {
    open: waitingFirst([...useOpenRooms(), ...links]),
    news: waitingFirst([...needingALook(useRooms()), ...links.filter(({ waiting }) => waiting)]),
  };
}

/** Home's first row. With several games it names the most urgent, and leads to the list. */
export function FriendNews({ news }: { news: FriendGame[] }) {
  const [first] = news;
  if (!first) return null;
  const more = news.length - 1;
  return (
    <Button class="friend-news" data-news={first.state} href={more ? href("games") : first.href}>
      <b>{first.sentence}</b> {more > 0 && <small>and {more} more</small>}
    </Button>
  );
}

/** Leads to the games that are under way, or else to an invitation. */
export function FriendTile({ game, friends }: { game: Game; friends: FriendGame[] }) {
  const [first] = friends;
  return (
    <Button
      stacked
      data-tile="friend"
      data-state={first?.state}
      href={first ? href("games") : href("invite", game.name)}
    >
      A friend
      <small class={first?.waiting ? "waiting" : undefined}>{first?.label ?? "by link"}</small>
    </Button>
  );
}
