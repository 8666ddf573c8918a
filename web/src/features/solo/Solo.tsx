import { useState } from "preact/hooks";
import type { Destination } from "../../platform/router/routes";
import type { Game } from "../../play/board/gameUi";
import { useController } from "../../play/controller/useController";
import { Play } from "../../play/screen/Play";
import { gameName, gamesOf, readGame, type SaveKind } from "../../saves/games";
import { useReplay } from "../daily/replay/Replay";
import { Missing } from "../history/Missing";
import { openingOf } from "../history/open";
import { Redirect } from "../history/Redirect";
import { SoloController } from "./controller";
import { defaultStart, prepareStart } from "./start";

/** The game with this id. With no id, it is the latest of its kind, or else a new one. */
export function Solo({ game, id, kind }: { game: Game; id: string; kind: SaveKind }) {
  const [exists] = useState(() => {
    const kept = readGame(id);
    return kept ? gameName(kept) === game.name : !!openingOf(id);
  });
  const latest = (): Destination => [
    "play",
    game.name,
    gamesOf(game.name, kind)[0]?.id ?? prepareStart(defaultStart(game)),
  ];
  if (!id) return <Redirect to={latest} />;
  return exists ? <Table game={game} id={id} /> : <Missing />;
}

function Table({ game, id }: { game: Game; id: string }) {
  const controller = useController(() => new SoloController(id));
  const session = controller.response.value;
  const replay = useReplay(game, session, controller.actions.value);
  return <Play game={game} controller={controller} assists badge={session?.note} {...replay} />;
}
