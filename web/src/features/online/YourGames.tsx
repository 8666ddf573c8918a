import { useEffect, useState } from "preact/hooks";
import { findGame } from "../../games";
import { hasServer } from "../../platform/browser/hosting";
import { href } from "../../platform/router/routes";
import { forgetSeat, type HeldSeat, heldSeats, holdSeat } from "../../saves/seats";
import { IconButton } from "../../ui/Icon";
import { roomHref } from "./client/addresses";
import { deliveries } from "./client/delivery";
import type { RoomState } from "./client/messages.gen";
import { LABELS, OPEN, type State, stateOf } from "./client/openRooms";
import { knownSummaries, refreshSummaries } from "./client/summaries";
import { useRefresh } from "./client/useRefresh";
import "./your-games.css";

const SHOWN_AT_FIRST = 4;

interface Entry {
  seat: HeldSeat;
  summary: RoomState | null | undefined;
  state: State;
}

const rank = ({ state }: Entry) => (OPEN.includes(state) ? OPEN.indexOf(state) : OPEN.length);

/** The list of this browser's online games, with the button to invite a friend. */
export function YourGames() {
  return hasServer ? <List /> : null;
}

function List() {
  const [seats, setSeats] = useState(heldSeats);
  const [summaries, setSummaries] = useState(knownSummaries);
  const [failure, setFailure] = useState<string>();
  /** A removed game keeps its row, with Undo, until the player leaves the screen. */
  const [removed, setRemoved] = useState<Entry[]>([]);
  const [all, setAll] = useState(false);

  async function refresh() {
    const held = heldSeats();
    try {
      setSummaries(await refreshSummaries(held));
      setFailure(undefined);
    } catch (error) {
      setFailure(`${(error as Error).message} This list may be out of date.`);
    }
    setSeats(heldSeats());
  }
  // A delivered move changes its row.
  useEffect(() => void refresh(), [deliveries.value]);
  useRefresh(refresh);

  const isRemoved = (room: string) => removed.some(({ seat }) => seat.room === room);
  function toggle(entry: Entry) {
    const { seat } = entry;
    if (isRemoved(seat.room)) {
      holdSeat(seat, seat.since);
      setSummaries({ ...summaries, [seat.room]: entry.summary });
      setRemoved(removed.filter((each) => each !== entry));
    } else {
      forgetSeat(seat.room);
      setRemoved([...removed, entry]);
    }
    setSeats(heldSeats());
  }

  const entries = seats
    .filter(({ room }) => !isRemoved(room))
    .map((seat): Entry => {
      const summary = summaries[seat.room];
      return { seat, summary, state: stateOf(seat.room, summary) };
    })
    .concat(removed)
    .sort(
      (a, b) =>
        rank(a) - rank(b) || b.seat.since - a.seat.since || a.seat.room.localeCompare(b.seat.room),
    );
  const open = entries.filter(({ state }) => OPEN.includes(state)).length;
  const shown = all ? entries : entries.slice(0, Math.max(open, SHOWN_AT_FIRST));
  return (
    <section class="card your-games" aria-labelledby="your-games">
      <header>
        <div>
          <h2 id="your-games">{entries.length ? "Online games" : "Play a friend"}</h2>
          {!entries.length && <p>Send a link. No account.</p>}
        </div>
        <a class="button" href={href("invite")}>
          {entries.length ? "Invite" : "Invite a friend"}
        </a>
      </header>
      {shown.length > 0 && (
        <ul>
          {shown.map((entry) => (
            <Row
              key={entry.seat.room}
              entry={entry}
              removed={isRemoved(entry.seat.room)}
              onToggle={() => toggle(entry)}
            />
          ))}
        </ul>
      )}
      {shown.length < entries.length && (
        <button type="button" class="button quiet" onClick={() => setAll(true)}>
          Show all {entries.length}
        </button>
      )}
      {failure && (
        <p role="status" data-request="failed">
          {failure}
        </p>
      )}
    </section>
  );
}

const DATE = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

interface RowProps {
  entry: Entry;
  removed: boolean;
  onToggle(): void;
}

function Row({ entry: { seat, summary, state }, removed, onToggle }: RowProps) {
  const game = findGame(summary?.game);
  const details = [
    game?.variants.find(({ name }) => name === summary?.variant)?.title,
    summary?.house && "House rules",
    seat.since && DATE.format(seat.since),
  ];
  return (
    <li data-state={removed ? "removed" : state}>
      <a href={removed ? undefined : roomHref(seat.room)}>
        <div>
          <span>
            <b>{game?.title ?? "A game"}</b> with <bdi>{summary?.names[1] || "a friend"}</bdi>
          </span>{" "}
          <small>{details.filter(Boolean).join(" · ")}</small>
        </div>{" "}
        <em>{removed ? "Removed" : LABELS[state]}</em>
      </a>
      {!OPEN.includes(state) && (
        <IconButton
          icon={removed ? "undo" : "close"}
          label={removed ? "Undo the removal" : "Remove from this list"}
          onPress={onToggle}
        />
      )}
    </li>
  );
}
