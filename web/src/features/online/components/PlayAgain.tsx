import { rooms } from "../client/openRooms";
import { RoomRow } from "./RoomRow";

const SHOWN = 3;

/** The latest tables whose game has ended, one for each friend and game. A rematch needs no link. */
export function PlayAgain() {
  const closed = rooms.value.filter(({ state, game }) => state === "closed" && game);
  const distinct = closed.filter(
    (entry) => entry === closed.find((it) => it.game === entry.game && it.friend === entry.friend),
  );
  if (!distinct.length) return null;
  return (
    <section class="card your-games" aria-labelledby="play-again">
      <h2 id="play-again">Or play again</h2>
      <ul>
        {distinct.slice(0, SHOWN).map((entry) => (
          <RoomRow key={entry.room} entry={{ ...entry, label: "Rematch" }} />
        ))}
      </ul>
    </section>
  );
}
