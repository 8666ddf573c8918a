import { useLayoutEffect } from "preact/hooks";
import type { Game } from "../../play/board/gameUi";
import { useController } from "../../play/controller/useController";
import { ExerciseController } from "../../play/exercise/controller";
import { Exercise } from "../../play/exercise/Exercise";
import type { Analysis } from "./analysis";
import type { Navigation } from "./place";

interface Props extends Navigation {
  game: Game;
  analysis: Analysis;
  ply: number;
}

/** The player looks for a better move than the one at `ply`, and the coach judges each try. */
export function Try({ game, analysis, ply, goTo, settleAt }: Props) {
  const controller = useController(
    () =>
      new ExerciseController({
        ask: (attempt) => analysis.retry(ply, attempt),
        onResponse: ({ status }) => status === "solved" && analysis.found.add(ply),
      }),
  );
  const answer = controller.response.value?.answer;
  const error = controller.error.value;
  // An address can name a move that was no mistake.
  const refused = !answer && error && !error.retry;
  useLayoutEffect(() => {
    if (refused) settleAt({ ply, step: "why" });
  }, [refused]);
  const named = controller.suggestion.value?.move;
  useLayoutEffect(() => {
    if (named) analysis.noteHelp();
  }, [named]);

  return (
    <Exercise
      game={game}
      controller={controller}
      badge={`Review: your try at move ${ply + 1}`}
      ending={{ headline: "Well found", mood: "win", verdict: answer?.says }}
      closing=""
      aside={
        answer?.status !== "solved" && (
          <button
            type="button"
            class="button quiet"
            data-action="back"
            onClick={() => goTo({ ply, step: "why" })}
          >
            Go back
          </button>
        )
      }
      onward={
        <button
          type="button"
          class="button gold"
          data-action="better"
          onClick={() => goTo({ ply, step: "better" })}
        >
          Continue
        </button>
      }
    />
  );
}
