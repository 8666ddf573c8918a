"""The text that a player shares. It names no cell, tile or unit, so it gives no move away."""

from stonetable.core.position import Position
from stonetable.daily.best_lines import best_margin
from stonetable.daily.calendar import Deal, Puzzle
from stonetable.daily.tries import Try
from stonetable.daily.wording import outcome_verb, outcome_words

_MEDAL_SIGNS = {"bronze": "🥉", "silver": "🥈", "gold": "🥇"}
_FEATS = {"bronze": "A win", "silver": "Made par", "gold": "Beat par"}


def title(deal: Deal) -> str:
    return f"{deal.game.title} No. {deal.number}"


def share_text(
    puzzle: Puzzle, first: Try, best: Try, end: Position, site: str, *, round_reds: bool
) -> str:
    """The day's best try, which ended in `end`, with a grid and a link to the day."""
    deal = puzzle.deal
    marks = {deal.seat: "🟩", 1 - deal.seat: "🔴" if round_reds else "🟥", None: "⬛"}
    grid = (deal.game.daily.scorers or deal.game.daily.owners)(end.public_view())
    moment = best_moment(deal, end)
    lines = [
        _score(puzzle, best, end),
        f"Stonetable: {title(deal)}{', a hard day' if deal.hard else ''}",
        _story(puzzle, first, best),
        moment and f"Best moment: {moment}.",
        *("".join(marks[seat] for seat in row) for row in grid),
        site and f"{site}#/day/{deal.game.name}/{deal.number}",
    ]
    return "\n".join(filter(None, lines))


def best_moment(deal: Deal, end: Position) -> str:
    """The player's most striking move in a few words, or nothing if none stands out."""
    describe = deal.game.daily.moment
    turns = [position.last_turn for position in end.history()[1 + deal.seat :: 2]]
    moments = [moment for turn in turns if describe and (moment := describe(turn))]
    return max(moments, default=(0, ""))[1]


def _score(puzzle: Puzzle, best: Try, end: Position) -> str:
    seat, verb = puzzle.deal.seat, outcome_verb(best)
    score = f"{end.score[seat]} to {end.score[1 - seat]}"
    if best.outcome and not best.margin:
        score = f"on damage, at {score}"
    medal = best.medal(puzzle.par)
    if medal is None:
        return f"{verb} {score}"
    return f"{_MEDAL_SIGNS[medal]} {medal.title()}: {verb.lower()} {score}"


def _story(puzzle: Puzzle, first: Try, best: Try) -> str:
    deal, par = puzzle
    medal, known = best.medal(par), best_margin(deal.game, deal.number, par)
    feat = _FEATS[medal] if medal else "Played" if best == first else "My best so far came"
    when = "the first try" if best == first else f"try {best.number}"
    story = f"{feat} on {when}{', with help' if best.helped else ''}."
    if best.margin > known:
        story += " Better than the best line known!"
    elif best.margin == known > par:
        story += " That matches the best line known."
    return story if best == first else f"{story} First game: {outcome_words(first).lower()}."
