import { actionHref, cardOf, today } from "../../features/daily/today";
import { nextOpponent } from "../../features/ladder/progress";
import { isNewTo, pathHref } from "../../features/lessons/progress";
import { faceOpponent } from "../../features/solo/start";
import { href } from "../../platform/router/routes";
import type { Game } from "../../play/board/gameUi";
import { kindOf, latestUnfinished } from "../../saves/games";
import { type NextAction, nextAction } from "./nextAction";

export function nextActionFor(game: Game): NextAction {
  const kept = latestUnfinished(game.name);
  const playedToday = kept && new Date(kept.at).toDateString() === new Date().toDateString();
  return nextAction({
    isNew: isNewTo(game),
    daily: cardOf(game.name)?.action.kind ?? (today.value ? "none" : "loading"),
    unfinished: playedToday ? "today" : kept ? "earlier" : "none",
  });
}

/** Whether the gold action opens today's daily, so that the card needs no other link to it. */
export function leadsToToday(game: Game, action: NextAction): boolean {
  const card = cardOf(game.name);
  const first = !card || (card.action.kind !== "replay" && card.action.day === card.day);
  return action === "daily" && first;
}

export function GoldAction({ game, action }: { game: Game; action: NextAction }) {
  const [card, kept] = [cardOf(game.name), latestUnfinished(game.name)];
  const link = (to: string, title: string, detail?: string, name: string = action) => (
    <a
      class="button gold stacked"
      data-next={name}
      data-action={leadsToToday(game, action) ? "daily" : undefined}
      href={to}
    >
      <span>
        {title}
        <span class="unseen">: {game.title}.</span>
      </span>
      {detail && <small>{detail}</small>}
    </a>
  );
  if (action === "learn") return link(pathHref(game), "Learn by playing");
  if (action === "continue" && kept) {
    const title = kindOf(kept.session) === "game" ? "Continue your game" : "Continue your try";
    return link(href("play", game.name, kept.id), title, kept.summary?.players);
  }
  if (action === "daily") {
    if (!card) return link(href("daily", game.name), "Today's puzzle", "The same for everyone");
    const { kind, title, detail } = card.action;
    return link(actionHref(card), title, detail, kind === "replay" ? kind : action);
  }
  const opponent = nextOpponent(game);
  return (
    <button
      type="button"
      class="button gold stacked"
      data-next="opponent"
      onClick={() => faceOpponent(game, opponent.name)}
    >
      Face the {opponent.title}
      <small>{opponent.blurb}</small>
    </button>
  );
}
