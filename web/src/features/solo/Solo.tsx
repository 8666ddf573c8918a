import { callApi } from "../../platform/api/transport";
import type { Game } from "../../play/board/gameUi";
import type { SaveKind } from "../../play/controller/savedGames";
import { useController } from "../../play/controller/useController";
import { Play } from "../../play/screen/Play";
import { SoloController } from "./controller";
import { defaultStart } from "./start";

export function Solo({ game, kind }: { game: Game; kind: SaveKind }) {
  const controller = useController(
    () => new SoloController(kind, game.name, () => callApi("start", defaultStart(game))),
  );
  return (
    <Play game={game} controller={controller} assists badge={controller.response.value?.note} />
  );
}
