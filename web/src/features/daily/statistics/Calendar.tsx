import type { Month } from "../../../platform/api/messages.gen";
import { useRestored } from "../../../platform/router/restore";
import { href } from "../../../platform/router/routes";
import type { Game } from "../../../play/board/gameUi";
import { IconButton } from "../../../ui/Icon";
import { Medal } from "../medals/Medal";
import { Mark } from "../medals/Week";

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
            href={href("daily", game.name, day.day)}
            style={index ? undefined : { gridColumnStart: month.blanks + 1 }}
            data-status={day.status}
            data-archive={day.archive}
            title={day.label}
          >
            <small>{day.date}</small>
            <Mark mark={day} />
            <span class="unseen">{day.label}</span>
          </a>
        ))}
      </div>
      <ul class="legend note" aria-hidden="true">
        <li>
          <Medal medal="silver" firstTry /> First try
        </li>
        <li>
          <Medal medal="silver" /> Replay
        </li>
        <li>
          <Medal medal="silver" helped /> Helped
        </li>
        <li>
          <i data-archive="false" /> On its day
        </li>
        <li>
          <i data-archive="true" /> Played later
        </li>
      </ul>
      <p class="note">Play any past day. Your streak stays as it is.</p>
    </section>
  );
}
