import { Redirect } from "../../platform/router/Redirect";
import { href } from "../../platform/router/routes";
import type { Game } from "../../play/board/gameUi";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { GuidedGame, GuidedLesson } from "./Guide";
import { Lesson } from "./Lesson";
import { LessonList } from "./LessonList";
import { lastStep, nextStep, stepName } from "./progress";

/** `which` is a lesson's number, or a step of the guided path. Without it, the path resumes. */
export function Learn({ game, which }: { game: Game; which: string }) {
  const resumed = () => (game.guided_lessons ? stepName(nextStep(game)) : 1);
  if (which === "") return <Redirect to={() => ["learn", game.name, resumed()]} />;
  if (game.lessons[Number(which) - 1]) return <Lesson game={game} number={Number(which)} />;
  const step = game.guided_lessons ? Number(/^step-(\d+)$/.exec(which)?.[1]) : 0;
  if (step === lastStep(game)) return <GuidedGame game={game} />;
  if (step >= 1 && step < lastStep(game)) return <GuidedLesson game={game} step={step} />;
  return (
    <Page title="No such lesson">
      <section class="card padded stack" data-missing="lesson">
        <p>
          {game.title} has {game.lessons.length} lessons. Here they are.
        </p>
        <LessonList game={game} />
        <Button quiet href={href("rules")}>
          How to play
        </Button>
      </section>
    </Page>
  );
}
