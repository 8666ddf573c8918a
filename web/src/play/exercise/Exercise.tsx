import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Ending as Result } from "../../platform/api/messages.gen";
import { Button } from "../../ui/Button";
import type { Game } from "../board/gameUi";
import { Sentence } from "../board/Sentence";
import { Ending } from "../screen/Ending";
import { Play } from "../screen/Play";
import type { ExerciseController, ExerciseState } from "./controller";
import "./exercise.css";

interface Props {
  game: Game;
  controller: ExerciseController;
  badge?: ComponentChildren;
  /** A line above the goal, until the first move is made. */
  lead?: string;
  /** A quiet way out, such as a Skip link. */
  aside?: ComponentChildren;
  /** What to do once it is solved. The gold button among these takes the focus. */
  onward: ComponentChildren;
  menu?: ComponentChildren;
  /** If the solution ends the game: changes to its result, and a line in place of the judge's. */
  ending?: Partial<Result>;
  closing?: string;
}

/** The play screen for an exercise, with its goal and the judge's answers in a panel. */
export function Exercise({ game, controller, badge, menu, ending, closing, ...rest }: Props) {
  const state = controller.response.value;
  return (
    <Play
      game={game}
      controller={controller}
      badge={badge}
      menu={menu}
      teaching={!state?.turn.line.length}
      panel={(settled) => {
        if (!state) return null;
        const { frame, answer, queue } = state;
        const resting = settled && queue.length === 0;
        const said = closing ?? answer.says;
        return resting && answer.status === "solved" && frame.ending ? (
          <Ending ending={{ ...frame.ending, ...ending }}>
            {said && <p class="exercise-closing">{said}</p>}
            <div class="ending-actions" data-exercise="solved">
              {rest.onward}
            </div>
          </Ending>
        ) : (
          <Panel
            game={game}
            state={state}
            resting={resting}
            animating={!settled && frame === answer.frames[0] && answer.status !== "open"}
            controller={controller}
            {...rest}
          />
        );
      }}
    />
  );
}

interface PanelProps extends Pick<Props, "game" | "controller" | "lead" | "aside" | "onward"> {
  state: ExerciseState;
  /** Whether every frame has been shown, and has finished animating. */
  resting: boolean;
  /** Whether the player's move is still being animated, so that the verdict must wait. */
  animating: boolean;
}

const WITHHELD = { status: "open", says: "", parts: [] };

function Panel({ game, state, resting, animating, controller, lead, aside, onward }: PanelProps) {
  const { status, says, parts } = animating ? WITHHELD : state.answer;
  const { hint, undo } = controller.actions.value;
  const solved = status === "solved";
  const buttons = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (resting) buttons.current?.querySelector<HTMLElement>(".gold")?.focus();
  }, [resting, state.answer]);

  const start = state.turn.frames.at(-1) ?? state.frame;
  const nudgeFirst = state.turn.advice && controller.suggestion.value?.frame !== start;
  const [first, second] = animating ? [] : lines(state, lead, hint !== undefined);
  return (
    <section
      class="ending card exercise"
      aria-label="Coach"
      data-exercise={resting ? status : "playing"}
    >
      <div class="exercise-words" aria-live="polite">
        {/* The key restarts the animation, so that a second rejection is seen to be new. */}
        <p key={says} class="exercise-first" data-status={status}>
          {parts?.length ? <Sentence ui={game.ui} parts={parts} frame={start} /> : first}
        </p>
        <p>{second}</p>
      </div>
      <div class="exercise-actions" ref={buttons}>
        {solved && !state.frame.ending && onward}
        {hint && (
          <Button action="hint" onClick={hint}>
            {nudgeFirst ? "Hint" : "Show me"}
          </Button>
        )}
        {undo && !animating && (
          <Button gold action="retry" onClick={undo}>
            Try again
          </Button>
        )}
        {aside}
      </div>
    </section>
  );
}

/** The panel's two paragraphs: what just happened, and what to do now. */
function lines({ answer, turn }: ExerciseState, lead: string | undefined, playersTurn: boolean) {
  if (answer.status === "open") return [turn.coach ? turn.goal : lead, turn.coach || turn.goal];
  return playersTurn ? [answer.says, turn.coach || turn.goal] : [answer.says];
}
