import type { ComponentChildren } from "preact";
import { findGame } from "../../../games";
import type { OpenRoom } from "../client/openRooms";
import "../your-games.css";

const DATE = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

interface Props {
  entry: OpenRoom;
  removed?: boolean;
  children?: ComponentChildren;
}

/** One room in a list. It leads to the table. */
export function RoomRow({ entry, removed, children }: Props) {
  const { seat, summary } = entry;
  const game = findGame(entry.game);
  const twist = game?.twists.find(({ name }) => name === summary?.twist);
  const details = [
    (twist ?? game?.variants.find(({ name }) => name === summary?.variant))?.title,
    !twist && summary?.house && "House rules",
    seat.since && DATE.format(seat.since),
  ];
  return (
    <li data-state={removed ? "removed" : entry.state} data-waiting={entry.waiting}>
      <a href={removed ? undefined : entry.href}>
        <div>
          <span>
            <b>{game?.title ?? "A game"}</b> with <bdi>{entry.friend}</bdi>
          </span>{" "}
          <small>{details.filter(Boolean).join(" · ")}</small>
        </div>{" "}
        <em>{removed ? "Removed" : entry.label}</em>
      </a>
      {children}
    </li>
  );
}
