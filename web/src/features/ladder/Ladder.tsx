import { useRestored } from "../../platform/router/restore";
import { href } from "../../platform/router/routes";
import type { Game } from "../../play/board/gameUi";
import { twistOf } from "../../play/rules/choices";
import { useChanges } from "../../saves/changes";
import { records } from "../../saves/ladder";
import { Button } from "../../ui/Button";
import { Emblem } from "../../ui/emblems/Emblem";
import { Page } from "../../ui/Page";
import { useToday } from "../daily/today";
import { startGame, startUnder } from "../solo/start";
import { nextOpponent, type Rung, recordInWords, rungs } from "./progress";
import { choicesInWords, ladderRules, RulesAndSeat, TwoPlayers } from "./sheets";
import "./ladder.css";

/** A game's opponents, weakest first, and the other ways to begin a game. */
export function Ladder({ game }: { game: Game }) {
  useToday();
  useChanges(records);
  const [sheet, setSheet] = useRestored<"choices" | "two">("sheet");
  const close = () => setSheet(undefined);
  const next = nextOpponent(game);
  const twist = twistOf(game, ladderRules(game));
  return (
    <Page title={`The ${game.title} ladder`}>
      {twist && (
        <p class="note ladder-twist" data-twist={twist.name}>
          You are playing the twist {twist.title}, which stays off your record.
        </p>
      )}
      <ol class="ladder" aria-label="Opponents, weakest first">
        {rungs(game).map((rung) => (
          <li key={rung.opponent.name}>
            <Opponent game={game} rung={rung} isNext={rung.opponent === next} />
          </li>
        ))}
      </ol>
      <div class="ladder-extras">
        <Button stacked action="choices" onClick={() => setSheet("choices")}>
          Twists and seat <small>{choicesInWords(game)}</small>
        </Button>
        <div class="tiles">
          <Button stacked action="two-players" onClick={() => setSheet("two")}>
            Two players <small>at this screen</small>
          </Button>
          <Button stacked action="friend" href={href("invite", game.name)}>
            A friend <small>by link</small>
          </Button>
        </div>
      </div>
      {sheet === "choices" && <RulesAndSeat game={game} onClose={close} />}
      {sheet === "two" && <TwoPlayers game={game} onClose={close} />}
    </Page>
  );
}

function Opponent({ game, rung, isNext }: { game: Game; rung: Rung; isNext: boolean }) {
  const { opponent, record, standing } = rung;
  return (
    <button
      type="button"
      class="rung"
      data-opponent={opponent.name}
      data-standing={standing}
      aria-current={isNext && "step"}
      onClick={() => startGame(game, startUnder(game, ladderRules(game).name, opponent.name))}
    >
      <span class="rung-emblem">
        <Emblem opponent={opponent.name} />
      </span>
      <span class="rung-words">
        <b class="display">{opponent.title}</b> <small>{opponent.blurb}</small>{" "}
        <small class="rung-record">{recordInWords(record)}</small>
      </span>{" "}
      {isNext && <span class="button gold">Play</span>}
    </button>
  );
}
