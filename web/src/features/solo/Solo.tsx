import { ask } from "../../platform/api/transport";
import type { Game } from "../../play/board/gameUi";
import type { Shelf } from "../../play/controller/savedGames";
import { useLink } from "../../play/controller/useController";
import { Play } from "../../play/screen/Play";
import { SoloLink } from "./controller";
import { usualStart } from "./start";

export function Solo({ game, shelf }: { game: Game; shelf: Shelf }) {
  const link = useLink(() => new SoloLink(shelf, game.name, () => ask("start", usualStart(game))));
  return <Play game={game} link={link} assists badge={link.answer.value?.note} />;
}
