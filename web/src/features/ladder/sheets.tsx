// The choices that the ladder keeps out of the way. Each is remembered as soon as it is made.

import type { StartRequest } from "../../platform/api/messages.gen";
import type { Game } from "../../play/board/gameUi";
import { ruleChoice } from "../../play/rules/choices";
import { RulesChooser } from "../../play/rules/RulesChooser";
import { Button } from "../../ui/Button";
import { boundTo, Options } from "../../ui/Options";
import { Sheet } from "../../ui/Sheet";
import { defaultStart, lastRules, lastSeat, startGame, startUnder } from "../solo/start";

interface Props {
  game: Game;
  onClose(): void;
}

/** The variant or the twist under which the ladder starts its games. */
export const ladderRules = (game: Game) =>
  ruleChoice(game, lastRules(game, defaultStart(game).opponent).value);

export function choicesInWords(game: Game): string {
  const [{ title }, { seat }] = [ladderRules(game), defaultStart(game)];
  return `${title}, ${seat === null ? "either seat" : `moving ${seat ? "second" : "first"}`}`;
}

export function RulesAndSeat({ game, onClose }: Props) {
  const seat = lastSeat(game);
  return (
    <Sheet title="Twists and seat" onClose={onClose}>
      <RulesChooser game={game} {...boundTo(lastRules(game, defaultStart(game).opponent))} />
      <Options<StartRequest["seat"]>
        legend="Your seat"
        inRow
        {...boundTo(seat)}
        options={[
          { value: 0, title: game.seats[0] ?? "", blurb: "You move first." },
          { value: 1, title: game.seats[1] ?? "", blurb: "You move second." },
          ...(game.kinder_seat === null
            ? [{ value: null, title: "Toss a coin", blurb: "Either seat." }]
            : []),
        ]}
      />
      <Button gold action="done" onClick={onClose}>
        Done
      </Button>
    </Sheet>
  );
}

export function TwoPlayers({ game, onClose }: Props) {
  const start = () => startGame(game, startUnder(game, lastRules(game, null).value, null));
  return (
    <Sheet title="Two players" onClose={onClose}>
      <p>Take turns at this screen. Jade moves first.</p>
      <RulesChooser game={game} {...boundTo(lastRules(game, null))} />
      <Button gold action="start" onClick={start}>
        Start
      </Button>
    </Sheet>
  );
}
