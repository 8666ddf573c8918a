"""The text that a player shares. It names no cell, tile or unit, so it gives no move away."""

from stonetable.core.position import Position
from stonetable.daily.calendar import Puzzle
from stonetable.daily.tries import Try
from stonetable.daily.wording import score_words, title, which_try

_MEDAL_SIGNS = {"bronze": "🥉 ", "silver": "🥈 ", "gold": "🥇 ", None: ""}


def share_text(puzzle: Puzzle, attempt: Try, end: Position, site: str, *, round_reds: bool) -> str:
    """The day, the result of the try that ended in `end`, its grid, and a link to the day."""
    deal, par = puzzle
    marks = {deal.seat: "🟩", 1 - deal.seat: "🔴" if round_reds else "🟥", None: "⬛"}
    grid = (deal.game.daily.scorers or deal.game.daily.owners)(end.public_view())
    which = which_try(attempt.number, helped=attempt.helped)
    lines = [
        title(deal),
        f"{_MEDAL_SIGNS[attempt.medal(par)]}{score_words(deal, attempt, end)}, {which}",
        *("".join(marks[seat] for seat in row) for row in grid),
        site and f"{site}#/day/{deal.game.name}/{deal.number}",
    ]
    return "\n".join(filter(None, lines))
