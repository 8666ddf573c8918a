import { games } from "../../../games";
import type { Days as Statistics } from "../../../platform/api/messages.gen";
import { callApi } from "../../../platform/api/transport";
import { useRequest } from "../../../platform/api/useRequest";
import { date, now } from "../../../platform/browser/clock";
import { href } from "../../../platform/router/routes";
import type { Game } from "../../../play/board/gameUi";
import { useChanges } from "../../../saves/changes";
import { days } from "../../../saves/days";
import { allEndgameDays, endgameDays } from "../../../saves/endgameDays";
import { Button } from "../../../ui/Button";
import { Failure } from "../../../ui/Failure";
import { MEDAL_NAMES, Medal } from "../../../ui/Medal";
import { Page } from "../../../ui/Page";
import { Calendar } from "./Calendar";
import "./days.css";

/** One game's statistics, and its archive. They follow games finished in another tab. */
export function Days({ game }: { game: Game }) {
  const changes = useChanges(days, endgameDays);
  const { data, error } = useRequest(
    () =>
      callApi("days", {
        game: game.name,
        now: now(),
        saves: days.texts(),
        endgames: allEndgameDays(),
      }),
    [date.value, changes],
  );
  return (
    <Page title={`Daily ${game.title}`} wide>
      <Failure error={error} />
      {data && (
        <div class="statistics">
          <Totals statistics={data} />
          <Calendar game={game} months={data.months} />
        </div>
      )}
      {data && (
        <nav class="tiles" aria-label="Other games">
          {games
            .filter(({ name }) => name !== game.name)
            .map(({ name, title }) => (
              <Button key={name} quiet data-other={name} href={href("days", name)}>
                Daily {title} ›
              </Button>
            ))}
        </nav>
      )}
    </Page>
  );
}

function Totals({ statistics }: { statistics: Statistics }) {
  const totals = {
    Played: statistics.played,
    "Won first time": statistics.won,
    Streak: statistics.streak,
    "Best streak": statistics.best_streak,
  };
  return (
    <section class="card padded stack" aria-label="Statistics">
      <ul class="medal-counts">
        {statistics.medals.map(({ medal, count, helped }) => (
          <li key={medal} data-count={count} data-helped-count={helped}>
            <Medal medal={medal} earned={count + helped > 0} helped={count === 0 && helped > 0} />
            <b class="display">{count}</b>
            <span>{MEDAL_NAMES[medal]}</span>
            <small class="note">{helped > 0 && `+${helped} with help`}</small>
          </li>
        ))}
      </ul>
      <dl class="totals">
        {Object.entries(totals).map(([name, count]) => (
          <div key={name}>
            <dt class="note">{name}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
