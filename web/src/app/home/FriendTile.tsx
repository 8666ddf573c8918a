import type { OpenRoom } from "../../features/online/client/openRooms";
import { lastVariant, startGame } from "../../features/solo/start";
import { hasServer } from "../../platform/browser/hosting";
import { href } from "../../platform/router/routes";
import type { Game } from "../../play/board/gameUi";

/** Leads to a waiting online game or an invitation. With no server, two play at one screen. */
export function FriendTile({ game, rooms }: { game: Game; rooms: OpenRoom[] }) {
  if (!hasServer) {
    const variant = lastVariant(game, null).value;
    const start = () => startGame(game, { game: game.name, variant, opponent: null, seat: 0 });
    return (
      <button type="button" class="button stacked" data-tile="friend" onClick={start}>
        A friend <small>at this screen</small>
      </button>
    );
  }
  const [first] = rooms;
  const waiting = rooms.filter((room) => room.waiting);
  const only = waiting.length === 1 && waiting[0];
  return (
    <a
      class="button stacked"
      data-tile="friend"
      data-state={first?.state}
      href={only ? only.href : first ? href("games") : href("invite", game.name)}
    >
      A friend
      <small class={first?.waiting ? "waiting" : undefined}>
        {waiting.length > 1 ? `${waiting.length} are waiting` : (first?.label ?? "by link")}
      </small>
    </a>
  );
}
