import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { redirect } from "../../platform/router/router";
import { href } from "../../platform/router/routes";
import type { Game } from "../../play/board/gameUi";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { Page } from "../../ui/Page";
import { cardOf, today, todayFailure, useToday } from "./today";

interface Props {
  game: Game;
  /** Which of the day's two puzzles it is, as its route is named. */
  puzzle: "daily" | "endgame";
  /** From the address. Anything but a number means today. */
  day: string;
  isBegun(day: number): boolean;
  children(day: number): VNode;
}

/** Shows a day's puzzle once the address names the day, and that day has come. */
export function OnDay({ game, puzzle, day, isBegun, children }: Props) {
  useToday();
  if (!/^\d{1,9}$/.test(day)) return <Today game={game} puzzle={puzzle} />;
  const number = Number(day);
  const wait = number - (cardOf(game.name)?.day ?? number);
  // One that was begun further east, or before the clock was put back, can still be finished.
  if (wait <= 0 || isBegun(number)) return children(number);
  // A friend for whom it is already tomorrow can send a link to a day that has not come here.
  return (
    <Page title={`${game.title} No. ${number}`}>
      <div class="card padded stack">
        <p>
          {wait === 1
            ? "This is tomorrow's puzzle where you are. It opens at midnight."
            : `This puzzle opens in ${wait} days.`}
        </p>
        <Button gold action={puzzle} href={href(puzzle, game.name)}>
          {puzzle === "daily" ? "Today's daily" : "Today's endgame"}
        </Button>
      </div>
    </Page>
  );
}

function Today({ game, puzzle }: Pick<Props, "game" | "puzzle">) {
  const day = cardOf(game.name)?.day;
  useEffect(() => {
    if (day) redirect(puzzle, game.name, day);
  }, [day]);
  return (
    <Page title={`Today's ${game.title}`}>
      <Failure error={todayFailure.value} />
      {!todayFailure.value && <p role="status">{today.value?.message || "Setting the table…"}</p>}
    </Page>
  );
}
