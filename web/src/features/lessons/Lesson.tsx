import { computed } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { LessonResponse } from "../../platform/api/messages.gen";
import { callApi } from "../../platform/api/transport";
import { href } from "../../platform/router/routes";
import type { Game } from "../../play/board/gameUi";
import { ApiController } from "../../play/controller/apiController";
import type { GameActions } from "../../play/controller/controller";
import { useController } from "../../play/controller/useController";
import { Play } from "../../play/screen/Play";
import { welcomed } from "./Welcome";
import "./lesson.css";

class LessonController extends ApiController<LessonResponse> {
  readonly actions = computed((): GameActions => {
    const { frame, solution, passed } = this.response.value ?? {};
    if (!frame || !solution) return {};
    if (passed !== null) return { undo: () => this.play(null) };
    return {
      hint: () => {
        this.suggestion.value = { frame, move: solution };
      },
    };
  });

  constructor(
    private readonly game: Game,
    private readonly number: number,
  ) {
    super();
    this.play(null);
  }

  /** A null move resets the lesson. */
  play(move: string | null): void {
    this.sendForPlayer(() =>
      callApi("lesson", { game: this.game.name, number: this.number, move }),
    );
  }

  protected override save({ passed, count }: LessonResponse): void {
    if (passed && this.number === count) welcomed(this.game).value = true;
  }
}

export function Lesson({ game, number }: { game: Game; number: number }) {
  const controller = useController(() => new LessonController(game, number));
  const lesson = controller.response.value;
  return (
    <Play
      game={game}
      controller={controller}
      badge={lesson && `Lesson ${number} of ${lesson.count}: ${lesson.title}`}
      advice={lesson && lesson.passed !== null ? "" : undefined}
      panel={() =>
        lesson && (
          <Task game={game} number={number} lesson={lesson} actions={controller.actions.value} />
        )
      }
    />
  );
}

interface TaskProps {
  game: Game;
  number: number;
  lesson: LessonResponse;
  actions: GameActions;
}

function Task({ game, number, lesson, actions }: TaskProps) {
  const { text, passed, count } = lesson;
  const last = number === count;
  const onward = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (passed !== null) onward.current?.querySelector<HTMLElement>(".gold")?.focus();
  }, [passed]);
  return (
    <section class="ending card lesson" aria-label="Lesson" data-passed={passed}>
      <p aria-live="polite">{text}</p>
      <div class="lesson-actions" ref={onward}>
        {passed === null && (
          <button type="button" class="button" onClick={actions.hint}>
            Show me
          </button>
        )}
        {passed === false && (
          <button type="button" class="button gold" onClick={actions.undo}>
            Try again
          </button>
        )}
        {passed && (
          <a
            class="button gold"
            href={last ? href("daily", game.name) : href("learn", game.name, number + 1)}
          >
            {last ? "Play today's" : "Next"}
          </a>
        )}
      </div>
    </section>
  );
}
