import { Mark } from "../../features/daily/medals/Mark";
import { cardOf } from "../../features/daily/today";
import { href } from "../../platform/router/routes";
import type { Game } from "../../play/board/gameUi";

const ENDGAME_STATES = { new: "Not played.", begun: "In progress.", done: "Solved." };

/** Today's two puzzles, each with a mark of how it stands. */
export function Puzzles({ game }: { game: Game }) {
  const card = cardOf(game.name);
  const endgame = card ? card.endgame : "new";
  const daily = card?.daily.line
    ? href("daily", game.name, card.day, card.daily.line)
    : href("daily", game.name);
  return (
    <nav class="puzzles" aria-label={`Today's ${game.title} puzzles`}>
      {endgame && (
        <a data-action="endgame" data-status={endgame} href={href("endgame", game.name)}>
          <span class="day-dot" data-status={endgame} />
          Endgame <span class="unseen">{ENDGAME_STATES[endgame]}</span>
        </a>
      )}
      <a data-action="daily" data-status={card?.daily.status} href={daily}>
        <Mark mark={card?.daily ?? null} />
        Daily <span class="unseen">{card?.daily.label}</span>
      </a>
    </nav>
  );
}
