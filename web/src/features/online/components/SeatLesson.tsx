// The guided lessons, for someone who has taken a seat at a game that they have never played.

import type { Game } from "../../../play/board/gameUi";
import { Exercise } from "../../../play/exercise/Exercise";
import { Button } from "../../../ui/Button";
import { useLesson } from "../../lessons/Lesson";
import { completeStep } from "../../lessons/progress";

interface Props {
  game: Game;
  lesson: number;
  /** Goes to another lesson, or with none to the table. */
  onLeave(lesson?: number): void;
}

export function SeatLesson({ game, lesson, onLeave }: Props) {
  const last = lesson >= game.guided_lessons;
  return (
    <Exercise
      game={game}
      controller={useLesson(game, lesson, () => completeStep(game, lesson))}
      badge={`Your seat is kept · Lesson ${lesson} of ${game.guided_lessons}`}
      lead={lesson === 1 ? game.goal : undefined}
      aside={
        <Button quiet action="skip" onClick={() => onLeave()}>
          Skip<span class="unseen"> to your game</span>
        </Button>
      }
      onward={
        <Button gold action="next" onClick={() => onLeave(last ? undefined : lesson + 1)}>
          {last ? "To your game" : "Next"}
        </Button>
      }
    />
  );
}
