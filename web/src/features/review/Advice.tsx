import { useLayoutEffect } from "preact/hooks";
import { isFinal } from "../../platform/api/errors";
import type { SummedUp } from "../../platform/api/messages.gen";
import { href } from "../../platform/router/routes";
import type { Game } from "../../play/board/gameUi";
import { useController } from "../../play/controller/useController";
import { FramePlayer } from "../../play/frames/framePlayer";
import { Play } from "../../play/screen/Play";
import { Button } from "../../ui/Button";
import type { Analysis } from "./analysis";
import { AllMoves } from "./Graph";
import type { Navigation } from "./place";
import { StoryCard } from "./StoryCard";

interface Props extends Navigation {
  game: Game;
  analysis: Analysis;
  /** Any move of the player whose game is summed up. */
  ply: number;
}

/** The end of a review: one thing to take into the next game, and where to practise it. */
export function Advice(props: Props) {
  const { game, analysis, ply, settleAt } = props;
  const player = useController(() => new FramePlayer(analysis.actions));
  useLayoutEffect(() => {
    player.load(async (isLatest) => {
      const summary = await analysis.sumUp(ply, isLatest).catch((error) => {
        // An address can name a move that the game does not have.
        if (isLatest() && isFinal(error)) settleAt({ step: "why" });
        throw error;
      });
      if (summary && isLatest()) player.show([summary.frame]);
    });
  }, [ply]);

  const summary = player.frame.value && analysis.summaryFor(ply);
  return (
    <Play
      game={game}
      controller={player}
      watching
      badge="Review: the whole game"
      advice={summary ? "" : "Looking through the game…"}
      panel={() => summary && <Card {...props} summary={summary} />}
    />
  );
}

function Card({ game, analysis, goTo, summary }: Props & { summary: SummedUp }) {
  const { lesson, theme } = summary;
  const words = (
    <>
      {summary.says} <span class="story-question">{summary.advice}</span>
    </>
  );
  return (
    <StoryCard kind="advice" headline={summary.headline} words={words}>
      {lesson && (
        <Button gold stacked action="lesson" href={href("learn", game.name, lesson.number)}>
          Lesson <small>{lesson.title}</small>
        </Button>
      )}
      <Button
        gold={!lesson}
        stacked={!!lesson}
        action="endgames"
        href={
          theme ? href("endgames", game.name, "theme", theme.name) : href("endgames", game.name)
        }
      >
        Endgames {theme && <small>{theme.title}</small>}
      </Button>
      <AllMoves analysis={analysis} onPress={() => goTo({ ply: analysis.moves.value })} />
    </StoryCard>
  );
}
