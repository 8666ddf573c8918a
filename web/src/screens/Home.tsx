import { type Game, games } from "../games";
import { savedCaption } from "../link/solo";
import { begin, usualStart } from "./choices";
import { OpenRecord } from "./OpenRecord";
import { href } from "./route";
import "./home.css";

export function Home() {
  return (
    <main class="home">
      <header>
        <h1 tabIndex={-1}>Stonetable</h1>
        <p>Two short games of glaze and crystal</p>
      </header>
      <div class="home-games">
        {games.map((game) => (
          <GameCard key={game.name} game={game} />
        ))}
      </div>
      <nav aria-label="More">
        <a class="button quiet" href={href("rules")}>
          How to play
        </a>
        <OpenRecord />
      </nav>
    </main>
  );
}

function GameCard({ game }: { game: Game }) {
  const caption = savedCaption(game.name);
  const start = usualStart(game);
  const opponent = game.opponents.find(({ name }) => name === start.opponent);
  return (
    <section class="card game-card" data-game={game.name} aria-label={game.title}>
      <game.kit.Emblem />
      <div class="game-words">
        <h2>{game.title}</h2>
        <p>{game.tagline}</p>
      </div>
      <div class="game-actions">
        {caption ? (
          <a class="button gold stacked" href={href("play", game.name)}>
            Continue <small>{caption}</small>
          </a>
        ) : (
          <button type="button" class="button gold stacked" onClick={() => begin(game, start)}>
            Play <small>against the {opponent?.title}</small>
          </button>
        )}
        <a class="button" href={href("new", game.name)}>
          {caption ? "New game" : "Options"}
        </a>
      </div>
    </section>
  );
}
