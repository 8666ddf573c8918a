import { useMemo } from "preact/hooks";
import type { DailyEndgameResponse } from "../../platform/api/messages.gen";
import { callApi } from "../../platform/api/transport";
import { now } from "../../platform/browser/clock";
import { siteAddress } from "../../platform/browser/hosting";
import { useRestored } from "../../platform/router/restore";
import { href } from "../../platform/router/routes";
import type { Game } from "../../play/board/gameUi";
import { useController } from "../../play/controller/useController";
import { type Attempt, ExerciseController } from "../../play/exercise/controller";
import { Exercise } from "../../play/exercise/Exercise";
import { endgameDays, updateEndgameDay } from "../../saves/endgameDays";
import { Button } from "../../ui/Button";
import { OnDay } from "../daily/OnDay";
import { Share } from "../daily/result/Share";
import { actionHref, cardOf, refreshToday } from "../daily/today";
import { isNewTo, pathHref } from "../lessons/progress";
import { pageHref } from "./EndgamePage";
import "./endgames.css";

/** One day's endgame, or today's if `day` is not a number. */
export function DailyEndgame({ game, day }: { game: Game; day: string }) {
  const isBegun = (number: number) => !!endgameDays.at(game.name).read()?.days[number];
  return (
    <OnDay game={game} puzzle="endgame" day={day} isBegun={isBegun}>
      {(number) => <Day game={game} day={number} />}
    </OnDay>
  );
}

function Day({ game, day }: { game: Game; day: number }) {
  const isNew = useMemo(() => isNewTo(game), []);
  const ask = (attempt: Attempt, shown = false) =>
    updateEndgameDay(game.name, day, (saved) =>
      callApi("daily_endgame", {
        ...attempt,
        game: game.name,
        day,
        saved,
        shown,
        now: now(),
        site: siteAddress(),
      }),
    );
  const onHint = (line: string[]) => ask({ line, move: null }, true);
  const controller = useController(
    () => new ExerciseController({ ask, onHint, onResponse: refreshToday }),
  );
  const answer = controller.response.value?.answer;
  return (
    <Exercise
      game={game}
      controller={controller}
      badge={`Daily endgame No. ${day}${answer ? `, level ${answer.level}` : ""}`}
      lead={answer?.lead}
      ending={{ headline: "Solved", verdict: answer?.result }}
      closing=""
      aside={
        isNew && (
          <Button quiet action="learn" href={pathHref(game)}>
            Learn first
          </Button>
        )
      }
      menu={
        day > 1 && (
          <Button action="day-before" href={href("endgame", game.name, day - 1)}>
            The endgame before
          </Button>
        )
      }
      onward={answer && <Solved game={game} day={day} answer={answer} />}
    />
  );
}

function Solved({ game, day, answer }: { game: Game; day: number; answer: DailyEndgameResponse }) {
  const [sharing, setSharing] = useRestored("share", false);
  const card = cardOf(game.name);
  // The card may not yet know that this endgame is solved.
  const next = card?.puzzles_left.find((each) => each.kind !== "endgame" || each.day !== day);
  return (
    <>
      <p class="endgame-marks whole-row" data-marks={answer.marks} aria-hidden="true">
        {[...answer.marks].map((mark, index) => (
          <span key={index} data-mark={mark} />
        ))}
      </p>
      {next && (
        <Button gold class="whole-row" action="next" href={actionHref(game.name, next)}>
          {next.title}
        </Button>
      )}
      <Button gold={!next} action="share" onClick={() => setSharing(true)}>
        Share
      </Button>
      <Button action="all" href={pageHref(game, "")}>
        More endgames
      </Button>
      {sharing && <Share texts={answer.share} onClose={() => setSharing(false)} />}
    </>
  );
}
