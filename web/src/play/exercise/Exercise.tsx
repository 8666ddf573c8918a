import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Game } from "../board/gameUi";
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
}

/** The play screen for an exercise, with its goal and the judge's answers in a panel. */
export function Exercise({ game, controller, badge, menu, ...rest }: Props) {
  const state = controller.response.value;
  return (
    <Play
      game={game}
      controller={controller}
      badge={badge}
      menu={menu}
      panel={(settled) => {
        if (!state) return null;
        const { frame, answer, queue } = state;
        const resting = settled && queue.length === 0;
        return resting && answer.status === "solved" && frame.ending ? (
          <Ending ending={frame.ending}>
            {answer.says && <p class="exercise-closing">{answer.says}</p>}
            <div class="ending-actions" data-exercise="solved">
              {rest.onward}
            </div>
          </Ending>
        ) : (
          <Panel state={state} resting={resting} controller={controller} {...rest} />
        );
      }}
    />
  );
}

interface PanelProps extends Pick<Props, "controller" | "lead" | "aside" | "onward"> {
  state: ExerciseState;
  /** Whether every frame has been shown, and has finished animating. */
  resting: boolean;
}

function Panel({ state, resting, controller, lead, aside, onward }: PanelProps) {
  const { status, says } = state.answer;
  const { hint, undo } = controller.actions.value;
  const solved = status === "solved";
  const buttons = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (resting) buttons.current?.querySelector<HTMLElement>(".gold")?.focus();
  }, [resting, state.answer]);

  const [first, second] = lines(state, lead, hint !== undefined);
  return (
    <section
      class="ending card exercise"
      aria-label="Coach"
      data-exercise={resting ? status : "playing"}
    >
      <div class="exercise-words" aria-live="polite">
        {/* The key restarts the animation, so that a second rejection is seen to be new. */}
        <p key={says} class="exercise-first" data-status={status}>
          {first}
        </p>
        <p>{second}</p>
      </div>
      <div class="exercise-actions" ref={buttons}>
        {solved && !state.frame.ending && onward}
        {hint && (
          <button type="button" class="button" data-action="hint" onClick={hint}>
            Show me
          </button>
        )}
        {undo && (
          <button type="button" class="button gold" data-action="retry" onClick={undo}>
            Try again
          </button>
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
