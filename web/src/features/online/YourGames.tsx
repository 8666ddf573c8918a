import { useEffect, useState } from "preact/hooks";
import { findGame } from "../../games";
import { served } from "../../platform/browser/hosting";
import { href } from "../../platform/router/routes";
import { Icon } from "../../ui/Icon";
import { tableLink } from "./client/addresses";
import { askLobby } from "./client/lobby";
import type { Seat, Standing } from "./client/messages.gen";
import { forgetSeat, heldSeats } from "./client/seats";
import "./your-games.css";

const REFRESH = 10_000;
const SEATS_A_REQUEST = 100;
const SHOWN_AT_FIRST = 4;

/** What each game waits for, the most pressing first. */
const WORDS = {
  yours: "Your move",
  asked: "Rematch offered",
  theirs: "Their move",
  inviting: "Not joined",
  won: "You won",
  lost: "You lost",
  drawn: "Drawn",
  gone: "No longer on the server",
};
type State = keyof typeof WORDS;
const OPEN: State[] = ["yours", "asked", "theirs", "inviting"];

interface Entry {
  room: string;
  standing: Standing | null;
  state: State;
}

async function survey(seats: Seat[]): Promise<Entry[]> {
  const standings: (Standing | null)[] = [];
  for (let start = 0; start < seats.length; start += SEATS_A_REQUEST) {
    const some = seats.slice(start, start + SEATS_A_REQUEST);
    standings.push(...(await askLobby("survey", { seats: some })));
  }
  const rank = ({ state }: Entry) => (OPEN.includes(state) ? OPEN.indexOf(state) : OPEN.length);
  return seats
    .map(({ room }, index) => {
      const standing = standings[index] ?? null;
      const state = standing?.rematch === "asked" ? "asked" : (standing?.status ?? "gone");
      return { room, standing, state: state as State };
    })
    .sort((one, other) => rank(one) - rank(other));
}

/** The home screen's way into online play, and its list of this browser's games. */
export function YourGames() {
  return served ? <List /> : null;
}

function List() {
  const [entries, setEntries] = useState<Entry[]>([]);
  const [failure, setFailure] = useState<string>();
  const [all, setAll] = useState(false);

  async function refresh() {
    if (document.hidden) return;
    try {
      setEntries(await survey(heldSeats()));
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

function Row({ entry: { room, standing, state }, onForget }: { entry: Entry; onForget(): void }) {
  const [sure, setSure] = useState(false);
  return (
    <li data-state={state}>
      <a href={tableLink(room)}>
        <span>
          <b>{findGame(standing?.game)?.title ?? "A game"}</b> with{" "}
          <bdi>{standing?.names[1] || "a friend"}</bdi>
        </span>{" "}
        {!sure && <em>{WORDS[state]}</em>}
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
