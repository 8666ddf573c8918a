"""A daily's result in words, and the text that a player shares."""

from stonetable.core.position import View
from stonetable.daily.calendar import Deal
from stonetable.daily.entries import Result

_NUMBERS = [
    "One",
    "Two",
    "Three",
    "Four",
    "Five",
    "Six",
    "Seven",
    "Eight",
    "Nine",
    "Ten",
    "Eleven",
    "Twelve",
    "Thirteen",
    "Fourteen",
    "Fifteen",
    "Sixteen",
    "Seventeen",
    "Eighteen",
    "Nineteen",
    "Twenty",
]


def title(deal: Deal) -> str:
    return f"{deal.game.title} No. {deal.number}"


def outcome_words(result: Result) -> str:
    if result.outcome == 0:
        return "Drew"
    verb = "Won" if result.outcome > 0 else "Lost"
    return f"{verb} by {abs(result.margin)}" if result.margin else f"{verb} on damage"


def par_words(result: Result) -> str:
    """
    >>> par_words(Result(0, 0, outcome=1, margin=2, par=6))
    'Four short of par'
    """
    gap = result.against_par
    if gap == 0:
        return "Exactly par"
    amount = _NUMBERS[abs(gap) - 1] if abs(gap) <= len(_NUMBERS) else str(abs(gap))
    return f"{amount} {'better than' if gap > 0 else 'short of'} par"


def par_figure(result: Result) -> str:
    return f"{result.against_par:+}" if result.against_par else "±0"


def share_text(deal: Deal, result: Result, end: View, site: str, *, round_reds: bool) -> str:
    """The result and a grid of who owns each cell at the end, which reveals no move."""
    marks = {deal.seat: "🟩", 1 - deal.seat: "🔴" if round_reds else "🟥", None: "⬛"}
    lines = [
        f"Stonetable: {title(deal)}",
        f"{outcome_words(result)}. {par_words(result)} ({par_figure(result)}).",
        *("".join(marks[owner] for owner in row) for row in deal.game.daily.owners(end)),
        site,
    ]
    return "\n".join(filter(None, lines))
