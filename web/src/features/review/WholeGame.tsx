import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../../play/board/gameUi";
import { useController } from "../../play/controller/useController";
import { Play } from "../../play/screen/Play";
import { IconButton } from "../../ui/Icon";
import type { Analysis } from "./analysis";
import { Graph } from "./Graph";
import type { Navigation } from "./place";
import { GameStepper } from "./stepper";
import "./whole-game.css";

const STEP_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface Props extends Navigation {
  game: Game;
  analysis: Analysis;
  ply: number;
  autoplay: boolean;
}

/** Every move of the game in turn, with the graph of who led. */
export function WholeGame(props: Props) {
  const { game, analysis, autoplay, settleAt } = props;
  const stepper = useController(() => new GameStepper(analysis, props.ply, autoplay));
  useLayoutEffect(() => stepper.ply.subscribe((ply) => settleAt({ ply })), []);
  useLayoutEffect(() => {
    function step(event: KeyboardEvent) {
      const by = STEP_KEYS[event.key];
      const elsewhere = (event.target as Element).closest("input, dialog");
      if (by && !elsewhere && !event.altKey) stepper.goTo(stepper.ply.value + by);
    }
    addEventListener("keydown", step);
    return () => removeEventListener("keydown", step);
  }, []);

  const note = stepper.note.value;
  return (
    <Play
      game={game}
      controller={stepper}
      watching
      badge={autoplay ? note : `Review: ${note || "all moves"}`}
      advice={advice(analysis, stepper, autoplay)}
      panel={() => stepper.frame.value && <Controls {...props} stepper={stepper} />}
    />
  );
}

function advice(analysis: Analysis, stepper: GameStepper, autoplay: boolean): string | undefined {
  const [frame, ply] = [stepper.frame.value, stepper.ply.value];
  if (!frame) return undefined;
  if (ply === 0) return "The deal.";
  const judged = autoplay ? undefined : analysis.judged.value[ply - 1];
  const said = judged ? ` (${judged.name}). ${judged.says}` : ".";
  return `Move ${ply}${said} ${frame.ending?.verdict ?? ""}`;
}

function Controls({ analysis, autoplay, goTo, stepper }: Props & { stepper: GameStepper }) {
  const ply = stepper.ply.value;
  const moves = analysis.moves.value;
  const judged = analysis.judged.value;
  const step = (to: number) => (to >= 0 && to <= moves ? () => stepper.goTo(to) : undefined);
  const jade = stepper.frame.value?.players.jade.name;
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
      {!autoplay && <Graph analysis={analysis} stepper={stepper} />}
      {!autoplay && (
        <p class="note">
          Green: good for {jade === "You" ? "you" : jade}. Pale: too early to be sure.
        </p>
      )}
      <div class="review-steps">
        <IconButton icon="back" label="Previous move" onPress={step(ply - 1)} />
        {autoplay ? (
          <button
            type="button"
            class="button"
            data-action="play"
            onClick={() => stepper.togglePlaying()}
          >
            {stepper.playing.value ? "Pause" : ply === moves ? "Watch again" : "Play"}
          </button>
        ) : (
          <button
            type="button"
            class={slip ? "button gold" : "button"}
            data-action="explain"
            disabled={moves === 0}
            onClick={() => goTo({ ply: slip ? ply - 1 : undefined, step: "why" })}
          >
            {slip ? "Why?" : "Key move"}
          </button>
        )}
        <button
          type="button"
          class="button"
          data-action="try-from"
          disabled={stepper.frame.value?.phase === "over"}
          onClick={() => stepper.tryFromHere()}
        >
          Try from here
        </button>
        <IconButton icon="next" label="Next move" onPress={step(ply + 1)} />
      </div>
    </section>
  );
}
