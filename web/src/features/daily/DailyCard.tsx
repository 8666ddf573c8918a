import { href } from "../../platform/router/routes";
import type { Game } from "../../play/board/gameUi";
import { Week } from "./medals/Week";
import { actionHref, cardOf } from "./today";
import "./daily.css";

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
        <Week game={game.name} card={card} />
        <a
          class={`button stacked start ${card?.action.kind === "result" ? "" : "gold"}`}
          href={card ? actionHref(card) : href("daily", game.name)}
          title={card?.hard || undefined}
          data-action={card?.action.kind}
        >
          {card?.action.title ?? "Today's puzzle"}
          <small>{card?.action.detail ?? "The same for everyone"}</small>
        </a>
      </div>
    </section>
  );
}
