import { Week } from "../../features/daily/medals/Week";
import { cardOf, today } from "../../features/daily/today";
import { Pips } from "../../features/ladder/Pips";
import { nextOpponent } from "../../features/ladder/progress";
import { leavePath } from "../../features/lessons/progress";
import type { OpenRoom } from "../../features/online/client/openRooms";
import { stillOf } from "../../games";
import { href } from "../../platform/router/routes";
import type { Game } from "../../play/board/gameUi";
import { endgamesSolved } from "../../saves/endgames";
import { FriendTile } from "./FriendTile";
import { GoldAction, leadsToToday, nextActionFor } from "./GoldAction";
import "./game-card.css";

/** One game on the home screen. It is whole, and the same size, before the daily's data arrives. */
export function GameCard({ game, rooms }: { game: Game; rooms: OpenRoom[] }) {
  const card = cardOf(game.name);
  const action = nextActionFor(game);
  const firstVisit = action === "learn" && rooms.length === 0;
  const solved = endgamesSolved(game.name);
  const message = today.value?.message;
  return (
    <section
      class="card game-card"
      data-game={game.name}
      data-day={card?.day}
      data-status={card?.status}
      aria-label={game.title}
    >
      <header>
        <img src={stillOf(game)} alt="" />
        <h2>{game.title}</h2>
        {card && !firstVisit && !leadsToToday(game, action) && (
          <a
            class="daily-link"
            data-action="daily"
            href={href("daily", game.name)}
            title={card.hard || undefined}
          >
            <span>
              {card.hard && <b>Hard day · </b>}
              {card.hard ? "No." : "Puzzle No."} {card.day} ›
            </span>
          </a>
        )}
      </header>
      {firstVisit || message ? (
        <p class={message ? "note" : "tagline"}>{message || game.tagline}</p>
      ) : (
        <Week game={game.name} card={card} />
      )}
      <GoldAction game={game} action={action} />
      {firstVisit ? (
        <a
          class="skip-lessons"
          data-action="daily"
          href={href("daily", game.name)}
          onClick={() => leavePath(game)}
        >
          I know the game: today's puzzle ›
        </a>
      ) : (
        <nav class="tiles" aria-label={`More ${game.title}`}>
          <a class="button stacked" data-tile="ladder" href={href("ladder", game.name)}>
            {action === "opponent" ? (
              "The ladder"
            ) : (
              <span>
                <span class="if-room">Face the </span>
                {nextOpponent(game).title}
              </span>
            )}
            <Pips game={game} />
          </a>
          <a class="button stacked" data-tile="endgames" href={href("endgames", game.name)}>
            Endgames {solved > 0 && <small>{solved} solved</small>}
          </a>
          <FriendTile game={game} rooms={rooms} />
        </nav>
      )}
    </section>
  );
}
