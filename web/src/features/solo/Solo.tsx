import { useState } from "preact/hooks";
import { Redirect } from "../../platform/router/Redirect";
import type { Destination } from "../../platform/router/routes";
import type { Game } from "../../play/board/gameUi";
import type { GameActions } from "../../play/controller/controller";
import { useController } from "../../play/controller/useController";
import { DefaultActions, Ending } from "../../play/screen/Ending";
import { Play } from "../../play/screen/Play";
import { openings } from "../../saves/caches";
import { gameName, gamesOf, readGame, type SaveKind } from "../../saves/games";
import type { Played } from "../../saves/tries";
import { Outlook } from "../daily/replay/Outlook";
import { DayMenu } from "../daily/result/DayMenu";
import { Result } from "../daily/result/Result";
import { Missing } from "../history/Missing";
import { openingOf } from "../history/open";
import { FriendsGameEnding } from "../share/FriendsGameEnding";
import { ScoreComparison, ScoreToBeat } from "../share/ScoreToBeat";
import { SoloController } from "./controller";
import { defaultStart, prepareStart } from "./start";

/** The game with this id. With no id, it is the latest of its kind, or else a new one. */
export function Solo({ game, id, kind }: { game: Game; id: string; kind: SaveKind }) {
  const [exists] = useState(() => {
    const saved = readGame(id);
    return saved ? gameName(saved) === game.name : !!openingOf(id);
  });
  const latest = (): Destination => [
    "play",
    game.name,
    gamesOf(game.name, kind)[0]?.id ?? prepareStart(defaultStart(game)),
  ];
  if (!id) return <Redirect to={latest} />;
  return exists ? <Table game={game} id={id} /> : <Missing />;
}

const isRewinding = (id: string) => openings.at(id).read()?.name === "daily_rewind";

function Table({ game, id }: { game: Game; id: string }) {
  const controller = useController(() => new SoloController(id));
  const played = controller.response.value;
  const actions = controller.actions.value;
  const day = played?.summary.account.day;
  return (
    <Play
      game={game}
      controller={controller}
      assists
      badge={
        <>
          {played?.note || undefined}
          <ScoreToBeat frame={played?.frame} account={played?.summary.account} />
        </>
      }
      menu={day && <DayMenu game={game} day={day} result={played.result} />}
      advice={!played && isRewinding(id) ? "Looking for a move to go back to…" : undefined}
      panel={(settled) =>
        played?.winning_back && !played.frame.ending ? (
          <Outlook {...{ played, settled }} known={controller.knownWins} undo={actions.undo} />
        ) : (
          settled && played && <End {...{ game, id, played, actions }} />
        )
      }
    />
  );
}

interface EndProps {
  game: Game;
  id: string;
  played: Played;
  actions: GameActions;
}

function End({ game, id, played: { frame, summary, result }, actions }: EndProps) {
  const [{ ending }, { account }] = [frame, summary];
  if (!ending) return null;
  if (result && account.day) {
    return (
      <Result
        {...{ game, frame, ending, account, result }}
        day={account.day}
        review={actions.review}
      />
    );
  }
  if (account.kind === "friends_game")
    return <FriendsGameEnding {...{ id, frame, ending, actions }} />;
  return (
    <Ending ending={ending}>
      {account.outcome === "win" && account.helped && (
        <p class="note" data-helped="true">
          This counts as a win with help.
        </p>
      )}
      <ScoreComparison frame={frame} account={account} />
      <DefaultActions game={game} actions={actions} />
    </Ending>
  );
}
