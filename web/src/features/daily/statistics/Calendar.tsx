import type { Month } from "../../../platform/api/messages.gen";
import { useRestored } from "../../../platform/router/restore";
import { href } from "../../../platform/router/routes";
import type { Game } from "../../../play/board/gameUi";
import { IconButton } from "../../../ui/Icon";
import { Mark } from "../medals/Mark";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/** A month of medals at a time. Each day is a link to its puzzle. */
export function Calendar({ game, months }: { game: Game; months: Month[] }) {
  const [back, setBack] = useRestored("months back", 0);
  const month = months.at(-1 - back);
  if (!month) return null;
  const turn = (by: number) => (months[back + by] ? () => setBack(back + by) : undefined);
  return (
    <section class="card archive" aria-label="Archive">
      <header>
        <IconButton icon="back" label="Earlier month" onPress={turn(1)} />
        <h2 aria-live="polite">{month.title}</h2>
        <IconButton icon="next" label="Later month" onPress={turn(-1)} />
      </header>
      <div class="month">
        {WEEKDAYS.map((name) => (
          <small key={name} aria-hidden="true">
            {name}
          </small>
        ))}
        {month.days.map((day, index) => (
          <a
            key={day.day}
            href={href("daily", game.name, day.day, day.line)}
            style={index ? undefined : { gridColumnStart: month.blanks + 1 }}
            data-status={day.status}
            data-counts={day.counts}
            title={day.label}
          >
            <small>{day.date}</small>
            <Mark mark={day} />
            <span class="unseen">{day.label}</span>
          </a>
        ))}
      </div>
      <p class="note">
        Green days count for your streak, and a ring marks a first try. Tap any day to play it.
      </p>
    </section>
  );
}
