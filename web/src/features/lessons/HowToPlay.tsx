import { games } from "../../games";
import { href } from "../../platform/router/routes";
import { Page } from "../../ui/Page";
import "../../ui/styles/rules.css";

export function HowToPlay() {
  return (
    <Page title="How to play" wide>
      <div class="rules-columns">
        {games.map((game) => (
          <section class="card rules" key={game.name} aria-label={game.title}>
            <h2>{game.title}</h2>
            <a class="button gold" href={href("learn", game.name)}>
              Learn {game.title} by playing
            </a>
            <game.ui.Rules />
          </section>
        ))}
      </div>
    </Page>
  );
}
