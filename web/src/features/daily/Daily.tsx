import { useEffect, useRef } from "preact/hooks";
import type { Intro } from "../../platform/api/messages.gen";
import { redirect } from "../../platform/router/router";
import { href } from "../../platform/router/routes";
import type { Game } from "../../play/board/gameUi";
import { useController } from "../../play/controller/useController";
import { Play } from "../../play/screen/Play";
import { dayOf, holdsTry } from "../../saves/days";
import { Failure } from "../../ui/Failure";
import { Page } from "../../ui/Page";
import { Missing } from "../history/Missing";
import { DailyController } from "./controller";
import { DayMenu } from "./result/DayMenu";
import { Result } from "./result/Result";
import { cardOf, today, todayFailure, useToday } from "./today";
import "./daily.css";

/** One day's puzzle, or today's if `day` is not a number. */
export function Daily({ game, day, line }: { game: Game; day: string; line: string }) {
  useToday();
  if (!/^\d{1,9}$/.test(day)) return <Today game={game} />;
  const [number, card] = [Number(day), cardOf(game.name)];
  // One that was begun further east, or before the clock was put back, can still be finished.
  const early = card && number > card.day && !dayOf(game.name, number).text();
  if (early) return <NotYet game={game} day={number} wait={number - card.day} />;
  if (line && !holdsTry(game.name, number, line)) return <Missing />;
  return <Day game={game} day={number} line={line} />;
}

/** A friend for whom it is already tomorrow can send a link to a day that has not come here. */
function NotYet({ game, day, wait }: { game: Game; day: number; wait: number }) {
  return (
    <Page title={`${game.title} No. ${day}`}>
      <div class="card padded stack">
        <p>
          {wait === 1
            ? "This is tomorrow's puzzle where you are. It opens at midnight."
            : `This puzzle opens in ${wait} days.`}
        </p>
        <a class="button gold" data-action="daily" href={href("daily", game.name)}>
          Play today's puzzle
        </a>
      </div>
    </Page>
  );
}

function Today({ game }: { game: Game }) {
  const day = cardOf(game.name)?.day;
  useEffect(() => {
    if (day) redirect("daily", game.name, day);
  }, [day]);
  return (
    <Page title={`Today's ${game.title}`}>
      <Failure error={todayFailure.value} />
      {!todayFailure.value && <p role="status">{today.value?.message || "Setting the table…"}</p>}
    </Page>
  );
}

function Day({ game, day, line }: { game: Game; day: number; line: string }) {
  const controller = useController(() => new DailyController(game.name, day, line));
  const { note, result, intro, summary, frame } = controller.response.value ?? {};
  const card = cardOf(game.name);
  const dayAtFirst = useRef<number | undefined>(undefined);
  dayAtFirst.current ??= card?.day;
  const newDayBegan = card && card.day !== dayAtFirst.current && card.day > day;
  return (
    <Play
      game={game}
      controller={controller}
      badge={
        <>
          {note}{" "}
          {newDayBegan && <a href={href("daily", game.name, card.day)}>No. {card.day} is ready</a>}
        </>
      }
      menu={<DayMenu game={game} day={day} result={result} />}
      panel={(settled) =>
        intro ? (
          <Goal intro={intro} />
        ) : (
          settled &&
          frame?.ending &&
          summary &&
          result && (
            <Result
              game={game}
              day={day}
              ending={frame.ending}
              account={summary.account}
              result={result}
              review={controller.actions.value.review}
            />
          )
        )
      }
    />
  );
}

function Goal({ intro }: { intro: Intro }) {
  return (
    <section class="daily-goal card" aria-label="Your goal" data-hard={intro.hard !== ""}>
      {intro.hard && (
        <p>
          <b>A hard day.</b> {intro.hard}
        </p>
      )}
      <p>{intro.goal}</p>
    </section>
  );
}
