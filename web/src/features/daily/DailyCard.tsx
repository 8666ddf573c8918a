import { href } from "../../platform/router/routes";
import type { Game } from "../../play/board/gameUi";
import { cardOf } from "./today";
import "./daily.css";

const VERBS = { new: "Play", begun: "Continue", done: "See your result" };

/** The home screen's card for one game's daily. It works before the day's number has loaded. */
export function DailyCard({ game }: { game: Game }) {
  const card = cardOf(game.name);
  const status = card?.status ?? "new";
  return (
    <section
      class="card daily-card"
      data-game={game.name}
      data-status={status}
      aria-label={game.title}
    >
      <game.ui.Emblem />
      <div class="daily-words">
        <h2>
          {game.title} {card && <small>No. {card.day}</small>}
        </h2>
        <p>{game.tagline}</p>
      </div>
      <div class="daily-actions">
        <a
          class={`button stacked start ${status === "done" ? "" : "gold"}`}
          href={href("daily", game.name, card?.day)}
        >
          {status === "done" ? VERBS.done : `${VERBS[status]} today's`}
          <small>{card?.caption ?? "The daily puzzle"}</small>
        </a>
        <a class="button stacked streak" href={href("days", game.name)}>
          <b>{card?.streak ?? "–"}</b> <small>day streak</small>
          <span class="unseen">: statistics and archive</span>
        </a>
      </div>
      {card?.yesterday && (
        <a class="button quiet" href={href("daily", game.name, card.day - 1)}>
          Finish yesterday's: it still counts
        </a>
      )}
    </section>
  );
}
