import { useEffect, useState } from "preact/hooks";
import { DailyCard } from "../features/daily/DailyCard";
import { followToday, today } from "../features/daily/today";
import { latestUnfinished } from "../features/history/store/games";
import { Welcome } from "../features/lessons/Welcome";
import { heldSeats } from "../features/online/client/seats";
import { YourGames } from "../features/online/YourGames";
import { OpenRecord } from "../features/solo/OpenRecord";
import { defaultStart, startGame } from "../features/solo/start";
import { games } from "../games";
import { href } from "../platform/router/routes";
import type { Game } from "../play/board/gameUi";
import "./home.css";

export function Home() {
  useEffect(followToday, []);
  const view = today.value;
  // Online games in progress are listed above free play. With none, the invitation goes below it.
  const [hasRooms] = useState(() => heldSeats().length > 0);
  return (
    <main class="home">
      <header>
        <h1 tabIndex={-1}>Stonetable</h1>
      </header>
      {view?.message ? (
        <p class="card banner">{view.message}</p>
      ) : (
        <div class="home-games">
          {games.map((game) => (
            <DailyCard key={game.name} game={game} />
          ))}
        </div>
      )}
      {view?.suggest_backup && (
        <p class="card banner">
          That streak is worth keeping, and it lives only in this browser.
          <a class="button" href={href("saves")}>
            Back it up
          </a>
        </p>
      )}
      {hasRooms && <YourGames />}
      <Welcome />
      <div class="home-games">
        {games.map((game) => (
          <FreePlay key={game.name} game={game} />
        ))}
      </div>
      {!hasRooms && <YourGames />}
      <nav aria-label="More">
        <a class="button quiet" href={href("games")}>
          Your games
        </a>
        <a class="button quiet" href={href("rules")}>
          How to play
        </a>
        <OpenRecord />
        <a class="button quiet" href={href("saves")}>
          Saved data
        </a>
      </nav>
    </main>
  );
}

function FreePlay({ game }: { game: Game }) {
  const current = latestUnfinished(game.name);
  const practice = latestUnfinished(game.name, "practice");
  const start = defaultStart(game);
  const opponent = game.opponents.find(({ name }) => name === start.opponent);
  return (
    <div class="free-play" data-game={game.name}>
      {current ? (
        <a class="button stacked" href={href("play", game.name, current.id)}>
          Continue {game.title} <small>{current.session.caption}</small>
        </a>
      ) : (
        <button type="button" class="button stacked" onClick={() => startGame(game, start)}>
          Play {game.title} <small>against the {opponent?.title}</small>
        </button>
      )}
      <a class="button" href={href("new", game.name)}>
        {current ? "New game" : "Options"}
        <span class="unseen">: {game.title}</span>
      </a>
      {practice && (
        <a class="button stacked practice" href={href("play", game.name, practice.id)}>
          Go on practising{" "}
          <small>
            {game.title}: {practice.session.caption.toLowerCase()}
          </small>
        </a>
      )}
    </div>
  );
}
