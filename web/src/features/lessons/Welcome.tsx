import { games } from "../../games";
import { isNewTo, leavePath, pathHref } from "./progress";

/** Offers the guided path of each game that the player is new to. */
export function Welcome() {
  const unlearned = games.filter(isNewTo);
  if (unlearned.length === 0) return null;
  return (
    <section class="card banner welcome" aria-label="Lessons">
      <p>New here? Learn by playing.</p>
      <div class="banner">
        {unlearned.map((game) => (
          <a key={game.name} class="button" data-learn={game.name} href={pathHref(game)}>
            <span class="unseen">Learn </span>
            {game.title}
          </a>
        ))}
        <button type="button" class="button quiet" onClick={() => unlearned.forEach(leavePath)}>
          Skip
        </button>
      </div>
    </section>
  );
}
