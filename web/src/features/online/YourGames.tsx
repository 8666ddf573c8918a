import { useEffect } from "preact/hooks";
import { useRestored } from "../../platform/router/restore";
import { href } from "../../platform/router/routes";
import { forgetSeat, holdSeat } from "../../saves/seats";
import { Button } from "../../ui/Button";
import { IconButton } from "../../ui/Icon";
import { byUrgency, type OpenRoom, refreshFailure, rooms, useRooms } from "./client/openRooms";
import { markSeen } from "./client/results";
import { RoomRow } from "./components/RoomRow";

/** A game with a result is listed under Finished instead. */
const isListed = ({ state }: OpenRoom) => !["closed", "won", "lost", "drawn"].includes(state);

/** The list of this browser's online games, with the button to invite a friend. */
export function YourGames({ game }: { game: string }) {
  /** A removed game keeps its row, with Undo, until the player leaves the screen. */
  const [removed, setRemoved] = useRestored<OpenRoom[]>("removed rooms", []);
  const isRemoved = ({ room }: OpenRoom) => removed.some((each) => each.room === room);
  const held = useRooms();
  const entries = [...held.filter((each) => isListed(each) && !isRemoved(each)), ...removed].filter(
    (each) => !game || each.game === game,
  );

  // Every ending is on this screen, so home need not mention any of them again.
  useEffect(
    () => () => {
      for (const { room, summary } of rooms.peek()) if (summary) markSeen(room, summary);
    },
    [],
  );

  function toggle(entry: OpenRoom) {
    if (isRemoved(entry)) holdSeat(entry.seat, entry.seat.since);
    else forgetSeat(entry.room);
    setRemoved(
      isRemoved(entry) ? removed.filter(({ room }) => room !== entry.room) : [...removed, entry],
    );
  }

  return (
    <section class="card your-games" aria-labelledby="your-games">
      <header>
        <div>
          <h2 id="your-games">{entries.length ? "Online games" : "Play a friend"}</h2>
          {!entries.length && <p>Send a link. No account.</p>}
        </div>
        <Button href={href("invite")}>{entries.length ? "Invite" : "Invite a friend"}</Button>
      </header>
      {entries.length > 0 && (
        <ul>
          {entries.sort(byUrgency).map((entry) => (
            <RoomRow key={entry.room} entry={entry} removed={isRemoved(entry)}>
              {/* A seat that could still be played from is never given up. */}
              {entry.state === "gone" && (
                <IconButton
                  icon={isRemoved(entry) ? "undo" : "close"}
                  label={isRemoved(entry) ? "Undo the removal" : "Remove from this list"}
                  onPress={() => toggle(entry)}
                />
              )}
            </RoomRow>
          ))}
        </ul>
      )}
      {refreshFailure.value && held.length > 0 && (
        <p role="status" data-request="failed">
          {refreshFailure.value} This list may be out of date.
        </p>
      )}
    </section>
  );
}
