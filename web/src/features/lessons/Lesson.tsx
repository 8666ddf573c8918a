import { callApi } from "../../platform/api/transport";
import { href } from "../../platform/router/routes";
import type { Game } from "../../play/board/gameUi";
import { useController } from "../../play/controller/useController";
import { ExerciseController } from "../../play/exercise/controller";
import { Exercise } from "../../play/exercise/Exercise";
import { Button } from "../../ui/Button";

export function useLesson(game: Game, lesson: number, onSolved?: () => void): ExerciseController {
  return useController(
    () =>
      new ExerciseController({
        ask: (attempt) => callApi("learn", { game: game.name, lesson, ...attempt }),
        onResponse: ({ status }) => status === "solved" && onSolved?.(),
      }),
  );
}

/** One lesson by itself, as How to play lists them. */
export function Lesson({ game, number }: { game: Game; number: number }) {
  const count = game.lessons.length;
  return (
    <Exercise
      game={game}
      controller={useLesson(game, number)}
      badge={`Lesson ${number} of ${count}: ${game.lessons[number - 1]?.title}`}
      lead={number === 1 ? game.goal : undefined}
      aside={
        <Button quiet href={href("rules")}>
          Lessons
        </Button>
      }
      onward={
        <Button
          gold
          action="next"
          href={number < count ? href("learn", game.name, number + 1) : href("ladder", game.name)}
        >
          {number < count ? "Next" : "Play"}
        </Button>
      }
    />
  );
}
