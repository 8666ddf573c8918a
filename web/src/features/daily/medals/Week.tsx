import type { Card, DayMark } from "../../../platform/api/messages.gen";
import { href } from "../../../platform/router/routes";
import { Medal } from "../../../ui/Medal";
import "./medals.css";

/** A day's best medal. Without one, a dot says whether the day was played. */
export function Mark({ mark }: { mark: DayMark | null }) {
  if (!mark?.medal) return <span class="day-dot" data-status={mark?.status ?? "new"} />;
  return <Medal medal={mark.medal} firstTry={mark.first_try} helped={mark.helped} />;
}

const NO_DAYS: null[] = Array(7).fill(null);

/** The last seven days and the streak, as one link to the statistics. `card` may be loading. */
export function Week({ game, card }: { game: string; card: Card | undefined }) {
  const week = card?.week ?? NO_DAYS;
  return (
    <a class="week" href={href("days", game)} data-streak={card?.streak}>
      <span class="week-days">
        {week.map((mark, index) => (
          <Mark key={index} mark={mark} />
        ))}
      </span>
      <span>{card?.streak ? `${card.streak}-day streak` : "Your medals"} ›</span>
      <span class="unseen">
        Statistics and archive. {week.map((mark) => mark?.label).join(" ")}
      </span>
    </a>
  );
}
