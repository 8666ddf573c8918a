import type { Game } from "../../play/board/gameUi";
import { Tick } from "../../play/rules/RulesChooser";
import { useChanges } from "../../saves/changes";
import { twistStanding, twistsWon } from "../../saves/twists";
import { Button } from "../../ui/Button";
import { startTwist, twistOfTheWeek } from "./weeklyTwist";

/** Starts the game's twist of the week, and shows a tick once that twist has been won. */
export function WeeklyTwistButton({ game }: { game: Game }) {
  useChanges(twistsWon);
  const twist = twistOfTheWeek(game);
  if (!twist) return null;
  return (
    <Button
      quiet
      stacked
      class="weekly-twist"
      action="weekly-twist"
      data-twist={twist.name}
      title={twist.blurb}
      onClick={() => startTwist(game, twist)}
    >
      <small>Twist of the week</small>{" "}
      <span>
        <Tick standing={twistStanding(game.name, twist.name)} /> {twist.title} ›
      </span>
    </Button>
  );
}
