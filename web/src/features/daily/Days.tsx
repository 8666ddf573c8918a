import { useState } from "preact/hooks";
import type { Bar, Days as History, Month } from "../../platform/api/messages.gen";
import { callApi } from "../../platform/api/transport";
import { useRequest } from "../../platform/api/useRequest";
import { date, now } from "../../platform/browser/clock";
import { href } from "../../platform/router/routes";
import { readSlots } from "../../platform/storage/storage";
import type { Game } from "../../play/board/gameUi";
import { Failure } from "../../ui/Failure";
import { IconButton } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { DAILIES } from "./today";
import "./days.css";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/** One game's statistics, and its archive. */
export function Days({ game }: { game: Game }) {
  const { data: history, error } = useRequest(() => {
    const saves = readSlots(`${DAILIES}${game.name}.`);
    return callApi("days", { game: game.name, now: now(), saves });
  }, [date.value]);
  return (
    <Page title={`Daily ${game.title}`}>
      {history ? (
        <div class="stack">
          <section class="card days-card" aria-label="Statistics">
            <Totals history={history} />
            <Chart bars={history.chart} />
          </section>
          <Archive game={game} months={history.months} />
        </div>
      ) : error ? (
        <Failure error={error} />
      ) : (
        <p role="status">Counting…</p>
      )}
    </Page>
  );
}

function Totals({ history }: { history: History }) {
  const totals = {
    Played: history.played,
    Won: history.won,
    "Made par": history.made_par,
    Streak: history.streak,
    "Best streak": history.best_streak,
  };
  return (
    <dl class="totals">
      {Object.entries(totals).map(([name, count]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{count}</dd>
        </div>
      ))}
    </dl>
  );
}

function Chart({ bars }: { bars: Bar[] }) {
  const most = Math.max(1, ...bars.map(({ count }) => count));
  return (
    <table class="chart">
      <caption>Results against par</caption>
      <tbody>
        {bars.toReversed().map(({ label, count, made_par }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>
              <span data-made={made_par} style={{ "--share": count / most }} />
              {count}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Archive({ game, months }: { game: Game; months: Month[] }) {
  const [back, setBack] = useState(0);
  const month = months.at(-1 - back);
  if (!month) return null;
  const turn = (by: number) => (months[back + by] ? () => setBack(back + by) : undefined);
  return (
    <section class="card days-card archive" aria-label="Archive">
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
            data-made={day.made_par}
            title={day.label}
          >
            {day.date} <b>{day.status === "begun" ? "…" : day.figure}</b>
            <span class="unseen">{day.label}</span>
          </a>
        ))}
      </div>
      <p>Any past day can be played. It leaves your streak as it is.</p>
    </section>
  );
}
