import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { callApi } from "../../platform/api/transport";
import type { Game } from "../../play/board/gameUi";
import { useController } from "../../play/controller/useController";
import { FrameControls } from "../../play/frames/FrameControls";
import { FramePlayer } from "../../play/frames/framePlayer";
import { Play } from "../../play/screen/Play";
import { Button } from "../../ui/Button";
import { beginGame } from "../history/open";
import type { Analysis } from "./analysis";
import { Graph } from "./Graph";
import type { Navigation } from "./place";
import "./whole-game.css";

interface Props extends Navigation {
  game: Game;
  analysis: Analysis;
  ply: number;
  /** The game plays by itself, and its moves are not judged. */
  autoplay: boolean;
}

/** Every move of the game in turn, with the graph of who led. */
export function WholeGame(props: Props) {
  const { game, analysis, autoplay, settleAt } = props;
  const player = useController(() => new FramePlayer(analysis.actions));
  const [{ note, legend }, setCaptions] = useState({ note: "", legend: "" });
  useLayoutEffect(() => {
    player.load(async (isLatest) => {
      // A retry after a failed judgement must not move the board.
      if (!player.frame.value) {
        const { frames, ...captions } = await callApi("review", { saved: await analysis.saved() });
        if (!isLatest()) return;
        setCaptions(captions);
        player.show(frames, { at: props.ply, playTo: autoplay ? frames.length : undefined });
      }
      if (!autoplay) await analysis.judge([...Array(analysis.moves.value).keys()], isLatest);
    });
    return player.frame.subscribe((frame) => frame && settleAt({ ply: player.index.peek() }));
  }, []);

  return (
    <Play
      game={game}
      controller={player}
      watching
      badge={autoplay ? note : `Review: ${note || "all moves"}`}
      advice={advice(analysis, player, autoplay)}
      panel={() => player.frame.value && <Controls {...props} player={player} legend={legend} />}
    />
  );
}

function advice(analysis: Analysis, player: FramePlayer, autoplay: boolean): string | undefined {
  const [frame, ply] = [player.frame.value, player.index.value];
  if (!frame) return undefined;
  if (ply === 0) return "The deal.";
  const judged = autoplay ? undefined : analysis.judged.value[ply - 1];
  const said = judged ? ` (${judged.name}). ${judged.says}` : ".";
  return `Move ${ply}${said} ${frame.ending?.verdict ?? ""}`;
}

type ControlsProps = Props & { player: FramePlayer; legend: string };

function Controls({ analysis, autoplay, goTo, player, legend }: ControlsProps) {
  const ply = player.index.value;
  const moves = analysis.moves.value;
  const judged = analysis.judged.value;
  const tryFromHere = async () =>
    beginGame(analysis.game, "try_from", { saved: await analysis.saved(), ply });
  const slip = judged[ply - 1]?.better;
  // The button that led here has gone, and the focus with it.
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) card.current?.focus({ preventScroll: true });
  }, []);
  return (
    <section
      ref={card}
      class="ending card review"
      tabIndex={-1}
      aria-label="Review"
      data-done={Object.keys(judged).length === moves}
    >
      {autoplay ? <FrameControls player={player} /> : <Graph analysis={analysis} player={player} />}
      {!autoplay && <p class="note">{legend}</p>}
      <div class="review-actions">
        {!autoplay && (
          <Button
            gold={!!slip}
            action="explain"
            disabled={moves === 0}
            onClick={() => goTo({ ply: slip ? ply - 1 : undefined, step: "why" })}
          >
            {slip ? "Why?" : "Key move"}
          </Button>
        )}
        <Button
          action="try-from"
          disabled={player.frame.value?.phase === "over"}
          onClick={tryFromHere}
        >
          Try from here
        </Button>
      </div>
    </section>
  );
}
