import { computed } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { AtLesson } from "../../platform/api/messages.gen";
import { ask } from "../../platform/api/transport";
import { href } from "../../platform/router/routes";
import type { Game } from "../../play/board/gameUi";
import { AskingLink } from "../../play/controller/apiController";
import type { Offers } from "../../play/controller/controller";
import { useLink } from "../../play/controller/useController";
import { Play } from "../../play/screen/Play";
import { welcomed } from "./Welcome";
import "./lesson.css";

class LessonLink extends AskingLink<AtLesson> {
  readonly offers = computed((): Offers => {
    const { frame, solution, passed } = this.answer.value ?? {};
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

  /** With no move, set the lesson out afresh. */
  play(move: string | null): void {
    this.wish(() => ask("lesson", { game: this.game.name, number: this.number, move }));
  }

  protected override keep({ passed, count }: AtLesson): void {
    if (passed && this.number === count) welcomed(this.game).value = true;
  }
}

export function Lesson({ game, number }: { game: Game; number: number }) {
  const link = useLink(() => new LessonLink(game, number));
  const lesson = link.answer.value;
  return (
    <Play
      game={game}
      link={link}
      badge={lesson && `Lesson ${number} of ${lesson.count}: ${lesson.title}`}
      advice={lesson && lesson.passed !== null ? "" : undefined}
      panel={() =>
        lesson && <Task game={game} number={number} lesson={lesson} offers={link.offers.value} />
      }
    />
  );
}

interface TaskProps {
  game: Game;
  number: number;
  lesson: AtLesson;
  offers: Offers;
}

function Task({ game, number, lesson, offers }: TaskProps) {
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
          <button type="button" class="button" onClick={offers.hint}>
            Show me
          </button>
        )}
        {passed === false && (
          <button type="button" class="button gold" onClick={offers.undo}>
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
