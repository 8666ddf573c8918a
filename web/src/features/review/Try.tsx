import { useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "../../play/board/gameUi";
import { useController } from "../../play/controller/useController";
import { ExerciseController } from "../../play/exercise/controller";
import { Exercise } from "../../play/exercise/Exercise";
import { Button } from "../../ui/Button";
import type { Analysis } from "./analysis";
import { Next } from "./Next";
import type { Navigation } from "./place";

interface Props extends Navigation {
  game: Game;
  analysis: Analysis;
  ply: number;
}

/** The player looks for a better move than the one at `ply`, and the coach judges each try. */
export function Try(props: Props) {
  const [round, setRound] = useState(0);
  return <Round key={`${props.ply} ${round}`} {...props} restart={() => setRound(round + 1)} />;
}

function Round({ game, analysis, ply, goTo, settleAt, restart }: Props & { restart(): void }) {
  const controller = useController(
    () =>
      new ExerciseController({
        ask: (attempt) => analysis.retry(ply, attempt),
        onHint: () => analysis.noteShown(ply),
      }),
  );
  const answer = controller.response.value?.answer;
  const error = controller.error.value;
  // An address can name a move that was no mistake.
  const refused = !answer && error && !error.retry;
  useLayoutEffect(() => {
    if (refused) settleAt({ ply, step: "why" });
  }, [refused]);

  const stronger = answer?.stronger;
  return (
    <Exercise
      game={game}
      controller={controller}
      badge={`Review: your try at move ${ply + 1}`}
      ending={{
        headline: answer?.headline,
        mood: stronger ? "draw" : "win",
        verdict: answer?.says,
      }}
      closing=""
      aside={
        answer?.status !== "solved" && (
          <Button quiet action="back" onClick={() => goTo({ ply, step: "why" })}>
            Go back
          </Button>
        )
      }
      onward={
        <>
          {stronger && (
            <Button gold action="again" onClick={restart}>
              Find it
            </Button>
          )}
          <Next analysis={analysis} ply={ply} goTo={goTo} gold={!stronger} />
        </>
      }
    />
  );
}
