import type { Game } from "../games";
import { ask } from "../link/carrier";
import { type Shelf, SoloLink } from "../link/solo";
import { usualStart } from "./choices";
import { Play } from "./play/Play";
import { useLink } from "./play/useLink";

export function Solo({ game, shelf }: { game: Game; shelf: Shelf }) {
  const link = useLink(() => new SoloLink(shelf, game.name, () => ask("start", usualStart(game))));
  return <Play game={game} link={link} assists badge={link.answer.value?.note} />;
}
