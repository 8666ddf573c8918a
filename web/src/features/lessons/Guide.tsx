// The screens of the guided path: its lessons, and then the end of a game with a coach.

import { callApi } from "../../platform/api/transport";
import { href } from "../../platform/router/routes";
import type { Game } from "../../play/board/gameUi";
import { useController } from "../../play/controller/useController";
import { ExerciseController } from "../../play/exercise/controller";
import { Exercise } from "../../play/exercise/Exercise";
import { Button } from "../../ui/Button";
import { defaultStart, startGame } from "../solo/start";
import { useLesson } from "./Lesson";
import {
  completeStep,
  lastStep,
  leavePath,
  savedLine,
  saveLine,
  sharedDay,
  stepHref,
} from "./progress";

export function GuidedLesson({ game, step }: { game: Game; step: number }) {
  const [count, day] = [game.guided_lessons, sharedDay(game)];
  const lesson = day && step === 1 ? "Before the puzzle, lesson" : "Lesson";
  return (
    <Exercise
      game={game}
      controller={useLesson(game, step, () => completeStep(game, step))}
      badge={`${lesson} ${step} of ${count}: ${game.lessons[step - 1]?.title}`}
      lead={step === 1 ? `To win: ${lowerFirst(game.goal)}` : undefined}
      aside={<Skip game={game} />}
      onward={
        <Button gold action="next" href={stepHref(game, step + 1)}>
          Next
        </Button>
      }
    />
  );
}

export function GuidedGame({ game }: { game: Game }) {
  const controller = useController(
    () =>
      new ExerciseController({
        line: savedLine(game),
        ask: (attempt) => callApi("learn", { game: game.name, lesson: null, ...attempt }),
        onResponse: ({ status, line }) =>
          status === "solved" ? completeStep(game, lastStep(game)) : saveLine(game, line),
      }),
  );
  return (
    <Exercise
      game={game}
      controller={controller}
      badge="The last moves of a real game"
      aside={<Skip game={game} />}
      onward={<WhatNext game={game} />}
    />
  );
}

function Skip({ game }: { game: Game }) {
  const day = sharedDay(game);
  return (
    <Button
      quiet
      action="skip"
      href={day ? href("daily", game.name, day) : href("home")}
      onClick={() => leavePath(game)}
    >
      Skip<span class="unseen"> the lessons</span>
    </Button>
  );
}

function WhatNext({ game }: { game: Game }) {
  const [first] = game.opponents;
  const day = sharedDay(game);
  const start = () => startGame(game, { ...defaultStart(game), opponent: first?.name ?? null });
  return (
    <>
      {day ? (
        <Button gold action="daily" href={href("daily", game.name, day)}>
          Daily No. {day}
        </Button>
      ) : (
        <Button gold action="endgame" href={href("endgame", game.name)}>
          Today's endgame
        </Button>
      )}
      <Button action="opponent" onClick={start}>
        Face the {first?.title}
      </Button>
    </>
  );
}

const lowerFirst = (text: string) => text.charAt(0).toLowerCase() + text.slice(1);
