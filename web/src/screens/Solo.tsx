import type { Game } from "../games";
import { SoloLink } from "../link/solo";
import { usualStart } from "./choices";
import { Play } from "./play/Play";
import { useLink } from "./play/useLink";

export function Solo({ game }: { game: Game }) {
  return <Play game={game} link={useLink(() => new SoloLink(usualStart(game)))} />;
}
