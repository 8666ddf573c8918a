import type { Game } from "../../play/board/gameUi";
import { rungs } from "./progress";
import "./pips.css";

/** A mark for each opponent: filled once it is beaten, and outlined if that took help. */
export function Pips({ game }: { game: Game }) {
  const all = rungs(game);
  const beaten = all.filter(({ standing }) => standing !== "unbeaten").length;
  return (
    <span class="ladder-pips" role="img" aria-label={`${beaten} of ${all.length} beaten`}>
      {all.map(({ opponent, standing }) => (
        <span key={opponent.name} data-standing={standing} />
      ))}
    </span>
  );
}
