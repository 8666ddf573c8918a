import { actionHref, cardOf, today } from "../../features/daily/today";
import { WeeklyTwistButton } from "../../features/ladder/WeeklyTwistButton";
import { isNewTo, pathHref } from "../../features/lessons/progress";
import { href } from "../../platform/router/routes";
import type { Game } from "../../play/board/gameUi";
import { useChanges } from "../../saves/changes";
import { Button } from "../../ui/Button";

/** A card's one gold action, or in the same space the word that its day is done. */
export function NextStep({ game }: { game: Game }) {
  useChanges();
  const gold = (name: string, to: string, title: string, detail?: string) => (
    <Button gold stacked class="next-step" data-next={name} href={to}>
      <span>
        {title}
        <span class="unseen">: {game.title}.</span>
      </span>
      {detail && <small>{detail}</small>}
    </Button>
  );
  if (isNewTo(game)) return gold("learn", pathHref(game), "Learn by playing");
  const card = cardOf(game.name);
  if (!card) {
    return today.value
      ? gold("ladder", href("ladder", game.name), "Play")
      : gold("loading", href("endgame", game.name), "Today's endgame");
  }
  const [next] = card.puzzles_left;
  if (next) return gold(next.kind, actionHref(game.name, next), next.title, next.detail);
  return (
    <div class="next-step day-done" data-next="none">
      <b>Done for today</b>
      <WeeklyTwistButton game={game} />
    </div>
  );
}
