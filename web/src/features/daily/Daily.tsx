import { useRef } from "preact/hooks";
import type { Intro } from "../../platform/api/messages.gen";
import { href } from "../../platform/router/routes";
import type { Game } from "../../play/board/gameUi";
import { useController } from "../../play/controller/useController";
import { Play } from "../../play/screen/Play";
import { dayOf, holdsTry } from "../../saves/days";
import { Missing } from "../history/Missing";
import { ScoreToBeat } from "../share/ScoreToBeat";
import { DailyController } from "./controller";
import { OnDay } from "./OnDay";
import { DayMenu } from "./result/DayMenu";
import { Result } from "./result/Result";
import { cardOf } from "./today";
import "./daily.css";

/** One day's puzzle, or today's if `day` is not a number. */
export function Daily({ game, day, line }: { game: Game; day: string; line: string }) {
  const isBegun = (number: number) => !!dayOf(game.name, number).text();
  return (
    <OnDay game={game} puzzle="daily" day={day} isBegun={isBegun}>
      {(number) =>
        line && !holdsTry(game.name, number, line) ? (
          <Missing />
        ) : (
          <Day game={game} day={number} line={line} />
        )
      }
    </OnDay>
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
          <ScoreToBeat frame={frame} account={summary?.account} />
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
              frame={frame}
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
