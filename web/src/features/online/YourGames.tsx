import { useEffect, useState } from "preact/hooks";
import { findGame } from "../../games";
import { hasServer } from "../../platform/browser/hosting";
import { href } from "../../platform/router/routes";
import { Icon } from "../../ui/Icon";
import { roomHref } from "./client/addresses";
import { callLobby } from "./client/lobby";
import type { RoomState, Seat } from "./client/messages.gen";
import { forgetSeat, heldSeats } from "./client/seats";
import "./your-games.css";

const REFRESH = 10_000;
const SEATS_A_REQUEST = 100;
const SHOWN_AT_FIRST = 4;

/** The label for each state of a game, most urgent first. */
const LABELS = {
  yours: "Your move",
  asked: "Rematch offered",
  theirs: "Their move",
  inviting: "Not joined",
  won: "You won",
  lost: "You lost",
  drawn: "Drawn",
  gone: "No longer on the server",
};
type State = keyof typeof LABELS;
const OPEN: State[] = ["yours", "asked", "theirs", "inviting"];

interface Entry {
  room: string;
  summary: RoomState | null;
  state: State;
}

async function fetchEntries(seats: Seat[]): Promise<Entry[]> {
  const summaries: (RoomState | null)[] = [];
  for (let start = 0; start < seats.length; start += SEATS_A_REQUEST) {
    const some = seats.slice(start, start + SEATS_A_REQUEST);
    summaries.push(...(await callLobby("survey", { seats: some })));
  }
  const rank = ({ state }: Entry) => (OPEN.includes(state) ? OPEN.indexOf(state) : OPEN.length);
  return seats
    .map(({ room }, index) => {
      const summary = summaries[index] ?? null;
      const state = summary?.rematch === "asked" ? "asked" : (summary?.status ?? "gone");
      return { room, summary, state: state as State };
    })
    .sort((one, other) => rank(one) - rank(other));
}

/** The home screen's list of this browser's online games, with the button to invite a friend. */
export function YourGames() {
  return hasServer ? <List /> : null;
}

function List() {
  const [entries, setEntries] = useState<Entry[]>([]);
  const [failure, setFailure] = useState<string>();
  const [all, setAll] = useState(false);

  async function refresh() {
    if (document.hidden) return;
    try {
      setEntries(await fetchEntries(heldSeats()));
      setFailure(undefined);
    } catch (error) {
      setFailure((error as Error).message);
    }
  }

  useEffect(() => {
    refresh();
    const timer = setInterval(refresh, REFRESH);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, []);

  function forget(room: string) {
    forgetSeat(room);
    setEntries(entries.filter((entry) => entry.room !== room));
  }

  const open = entries.filter(({ state }) => OPEN.includes(state)).length;
  const shown = all ? entries : entries.slice(0, Math.max(open, SHOWN_AT_FIRST));
  return (
    <section class="card your-games" aria-labelledby="your-games">
      <header>
        <div>
          <h2 id="your-games">{entries.length ? "Your games" : "Play a friend"}</h2>
          {(failure || !entries.length) && <p>{failure ?? "Send a link. No account."}</p>}
        </div>
        <a class="button" href={href("invite")}>
          Invite a friend
        </a>
      </header>
      {shown.length > 0 && (
        <ul>
          {shown.map((entry) => (
            <Row key={entry.room} entry={entry} onForget={() => forget(entry.room)} />
          ))}
        </ul>
      )}
      {shown.length < entries.length && (
        <button type="button" class="button quiet" onClick={() => setAll(true)}>
          Show all {entries.length}
        </button>
      )}
    </section>
  );
}

function Row({ entry: { room, summary, state }, onForget }: { entry: Entry; onForget(): void }) {
  const [sure, setSure] = useState(false);
  return (
    <li data-state={state}>
      <a href={roomHref(room)}>
        <span>
          <b>{findGame(summary?.game)?.title ?? "A game"}</b> with{" "}
          <bdi>{summary?.names[1] || "a friend"}</bdi>
        </span>{" "}
        {!sure && <em>{LABELS[state]}</em>}
      </a>
      {!OPEN.includes(state) && (
        <button
          type="button"
          class={sure ? "button" : "button round"}
          aria-label={sure ? undefined : "Remove from this list"}
          onClick={sure ? onForget : () => setSure(true)}
          onBlur={() => setSure(false)}
        >
          {sure ? "Remove for good" : <Icon name="close" />}
        </button>
      )}
    </li>
  );
}
