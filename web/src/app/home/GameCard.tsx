import { cardOf, today } from "../../features/daily/today";
import { Pips } from "../../features/ladder/Pips";
import { isNewTo, leavePath } from "../../features/lessons/progress";
import { stillOf } from "../../games";
import { href } from "../../platform/router/routes";
import type { Game } from "../../play/board/gameUi";
import { endgamesSolved } from "../../saves/endgames";
import { latestUnfinished } from "../../saves/games";
import { Button } from "../../ui/Button";
import { type FriendGame, FriendTile } from "./friends";
import { NextStep } from "./NextStep";
import { Puzzles } from "./Puzzles";
import "./game-card.css";

/** One game on the home screen. It is whole, and the same size, before the day's data arrives. */
export function GameCard({ game, friends }: { game: Game; friends: FriendGame[] }) {
  const card = cardOf(game.name);
  const triedEndgame = card?.endgame === "begun" || card?.endgame === "done";
  const firstVisit = isNewTo(game) && friends.length === 0 && !triedEndgame;
  const solved = endgamesSolved(game.name);
  const message = today.value?.message;
  return (
    <section
      class="card game-card"
      data-game={game.name}
      data-day={card?.day}
      data-status={card?.daily.status}
      aria-label={game.title}
    >
      <header>
        <img src={stillOf(game)} alt="" />
        <h2>{game.title}</h2>
      </header>
      {firstVisit || message ? (
        <p class={message ? "note" : "tagline"}>{message || game.tagline}</p>
      ) : (
        <Puzzles game={game} />
      )}
      <NextStep game={game} />
      {firstVisit ? (
        <a
          class="skip-lessons"
          data-action="daily"
          href={href("daily", game.name)}
          onClick={() => leavePath(game)}
        >
          I know the game: today's daily ›
        </a>
      ) : (
        <nav class="tiles" aria-label={`More ${game.title}`}>
          <PlayTile game={game} />
          <Button stacked data-tile="endgames" href={href("endgames", game.name, "all")}>
            Endgames {solved > 0 && <small>{solved} solved</small>}
          </Button>
          <FriendTile game={game} friends={friends} />
        </nav>
      )}
    </section>
  );
}

/** Milliseconds. A game left for longer waits in Your games, and does not hide the ladder. */
const RECENT = 48 * 3_600_000;

function PlayTile({ game }: { game: Game }) {
  const left = latestUnfinished(game.name);
  if (left && Date.now() - left.at < RECENT) {
    return (
      <Button stacked data-tile="continue" href={href("play", game.name, left.id)}>
        Continue <small>your game</small>
      </Button>
    );
  }
  return (
    <Button stacked data-tile="ladder" href={href("ladder", game.name)}>
      Play <Pips game={game} />
    </Button>
  );
}
