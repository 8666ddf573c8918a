import { games } from "../games";
import { Page } from "./Page";
import "./rules.css";

export function Rules() {
  return (
    <Page title="How to play" wide>
      <div class="rules-columns">
        {games.map((game) => (
          <section class="card rules" key={game.name} aria-label={game.title}>
            <h2>{game.title}</h2>
            <game.kit.Rules />
          </section>
        ))}
      </div>
    </Page>
  );
}
