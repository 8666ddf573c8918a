import { games } from "../../games";
import { href } from "../../platform/router/routes";
import { preference } from "../../platform/storage/preferences";
import type { Game } from "../../play/board/gameUi";

/** Whether the player has finished or skipped this game's lessons. */
export function welcomed(game: Game) {
  return preference(`welcomed.${game.name}`, [false, true]);
}

/** Offers the lessons until they have been finished or skipped. */
export function Welcome() {
  const unlearned = games.filter((game) => !welcomed(game).value);
  if (unlearned.length === 0) return null;
  function skip() {
    for (const game of unlearned) welcomed(game).value = true;
  }
  return (
    <section class="card banner welcome" aria-label="Lessons">
      <p>New here? Learn in a minute.</p>
      <div class="banner">
        {unlearned.map((game) => (
          <a key={game.name} class="button" href={href("learn", game.name)}>
            <span class="unseen">Learn </span>
            {game.title}
          </a>
        ))}
        <button type="button" class="button quiet" onClick={skip}>
          Skip
        </button>
      </div>
    </section>
  );
}
