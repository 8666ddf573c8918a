import { useLayoutEffect, useState } from "preact/hooks";
import { isFinal } from "../../platform/api/errors";
import type { Explained } from "../../platform/api/messages.gen";
import { reducedMotion } from "../../platform/browser/motion";
import { Marked, type MarkedCell } from "../../play/board/CellMark";
import type { Game } from "../../play/board/gameUi";
import { Sentence } from "../../play/board/Sentence";
import { useController } from "../../play/controller/useController";
import { FrameControls } from "../../play/frames/FrameControls";
import { FramePlayer } from "../../play/frames/framePlayer";
import { Play } from "../../play/screen/Play";
import { Button } from "../../ui/Button";
import type { Analysis } from "./analysis";
import { AllMoves } from "./Graph";
import { Next } from "./Next";
import type { Navigation } from "./place";
import { StoryCard } from "./StoryCard";

interface Shared extends Navigation {
  game: Game;
  analysis: Analysis;
}

/** An explained move, and which of its two lines is on the board. */
interface Shown {
  move: Explained;
  better: boolean;
}

/** The index of the frame that the card describes: before a mistake, and after a good move. */
const homeIndex = ({ move, better }: Shown) => (move.mistake && !better ? 0 : 1);

/**
 * One move of the game, with the coach's reason. With `better`, it shows the better move. With no
 * `ply`, it is the move that the review opens on.
 */
export function Story({ ply, better, ...shared }: Shared & { ply?: number; better: boolean }) {
  const { game, analysis, settleAt } = shared;
  const player = useController(() => new FramePlayer(analysis.actions));
  const [shown, setShown] = useState<Shown>();

  useLayoutEffect(() => {
    if (shown && shown.move.ply === ply && shown.better === better) return;
    player.load(async (isLatest) => {
      const move = await analysis.explain(ply).catch((error) => {
        // A game may have no move to explain, and can still be stepped through.
        if (isLatest() && isFinal(error)) settleAt({ ply: ply ?? 0 });
        throw error;
      });
      if (!isLatest()) return;
      const next = { move, better: better && move.mistake };
      if (next.better) await analysis.noteShown(move.ply);
      if (!isLatest()) return;
      setShown(next);
      showLine(player, next);
      settleAt({ ply: move.ply, step: next.better ? "better" : "why" });
      // Nobody waits for this yet. A failure is reported once somebody does.
      analysis.prepare(move.ply, isLatest).catch(() => {});
    });
  }, [ply, better]);

  const move = shown?.move;
  const atHome = shown && player.index.value === homeIndex(shown);
  return (
    <Marked.Provider value={atHome ? mark(game, shown) : undefined}>
      <Play
        game={game}
        controller={player}
        watching
        badge={move ? `Review: ${move.title}` : "Review"}
        advice={move ? "" : "Looking through the game…"}
        panel={() => shown && <Card {...shared} {...shown} player={player} />}
      />
    </Marked.Provider>
  );
}

/** Plays as much of the line as the coach's reason needs, and leaves the rest to the controls. */
function showLine(player: FramePlayer, shown: Shown): void {
  const { frame, better_frames, played_frames, telling: reasonLength } = shown.move;
  const frames = [frame, ...(shown.better ? better_frames : played_frames)];
  const home = homeIndex(shown);
  player.show(frames, reducedMotion.value ? { home, at: home } : { home, playTo: reasonLength });
}

function mark({ ui }: Game, { move, better }: Shown): MarkedCell | undefined {
  const cell = ui.cellOf?.(better ? move.best : move.move);
  if (!cell) return undefined;
  if (better) return { cell, tone: "good", label: "better" };
  if (!move.mistake) return { cell, tone: "good", label: "good" };
  const label = move.yours ? "you played" : "played here";
  return { cell, tone: "mistake", label };
}

type CardProps = Shared & Shown & { player: FramePlayer };

function Card({ game, analysis, goTo, move, better, player }: CardProps) {
  const { ply } = move;
  const asking = move.mistake && !better;

  const words = (
    <>
      <Sentence ui={game.ui} parts={better ? move.remedy : move.why} frame={move.frame} />{" "}
      {better ? move.better_outcome : move.outcome}{" "}
      {!better && <span class="story-question">{move.question}</span>}
    </>
  );
  return (
    <StoryCard
      kind={better ? "better" : move.mistake ? "mistake" : "good"}
      about={move}
      headline={better ? "The better move" : move.headline}
      words={words}
    >
      <FrameControls player={player} />
      {asking ? (
        <Button action="try" gold onClick={() => goTo({ ply, step: "try" })}>
          Let me try
        </Button>
      ) : (
        <Next analysis={analysis} ply={ply} goTo={goTo} />
      )}
      {asking && (
        <Button action="better" onClick={() => goTo({ ply, step: "better" })}>
          Show me
        </Button>
      )}
      <AllMoves analysis={analysis} current={ply} onPress={() => goTo({ ply: ply + 1 })} />
    </StoryCard>
  );
}
