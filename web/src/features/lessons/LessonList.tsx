import { href } from "../../platform/router/routes";
import type { Game } from "../../play/board/gameUi";
import { Button } from "../../ui/Button";
import "./lesson.css";

const TOPICS = { rules: "Try each rule", play: "Play better" };

/** A link to each of a game's lessons, by topic. */
export function LessonList({ game }: { game: Game }) {
  const numbered = game.lessons.map((lesson, index) => ({ ...lesson, number: index + 1 }));
  const groups = Object.entries(TOPICS).map(([topic, heading]) => {
    const lessons = numbered.filter((lesson) => lesson.topic === topic);
    return (
      lessons.length > 0 && (
        <nav key={topic} class="lesson-list" aria-label={`${game.title}: ${heading}`}>
          <p class="note">{heading}</p>
          {lessons.map(({ title, number }) => (
            <Button key={number} href={href("learn", game.name, number)}>
              {title}
            </Button>
          ))}
        </nav>
      )
    );
  });
  return <>{groups}</>;
}
