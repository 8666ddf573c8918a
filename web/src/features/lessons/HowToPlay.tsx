import { games } from "../../games";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import "../../ui/styles/rules.css";
import { LessonList } from "./LessonList";
import { pathHref } from "./progress";

export function HowToPlay() {
  return (
    <Page title="How to play" wide>
      <div class="rules-columns">
        {games.map((game) => (
          <section class="card rules" key={game.name} aria-label={game.title}>
            <h2>{game.title}</h2>
            <p>{game.goal}</p>
            <Button gold href={pathHref(game)}>
              Learn {game.title} by playing
            </Button>
            <LessonList game={game} />
            <game.ui.Rules />
          </section>
        ))}
      </div>
    </Page>
  );
}
