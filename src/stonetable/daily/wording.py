"""A daily's goal and results, in words."""

from stonetable.core.perspective import in_words
from stonetable.daily.calendar import Deal, Puzzle
from stonetable.daily.entries import Result
from stonetable.daily.tries import Try

NARROW_LOSS = -2
"""On a hard day, this margin or a better one earns warm words."""

_HEADINGS = {"bronze": "A win!", "silver": "Par!", "gold": "Gold!"}


def outcome_verb(result: Result | Try) -> str:
    return ("Lost", "Drew", "Won")[result.outcome + 1]


def outcome_words(result: Result | Try) -> str:
    verb = outcome_verb(result)
    if result.outcome == 0:
        return verb
    return f"{verb} by {abs(result.margin)}" if result.margin else f"{verb} on damage"


def par_words(result: Result) -> str:
    """
    >>> par_words(Result(0, 0, outcome=1, margin=2, par=6))
    'Four short of par'
    """
    gap = result.against_par
    if gap == 0:
        return "Exactly par"
    return f"{in_words(abs(gap)).title()} {'better than' if gap > 0 else 'short of'} par"


def par_figure(result: Result) -> str:
    return f"{result.against_par:+}" if result.against_par else "±0"


def which_try(attempt: Try) -> str:
    if attempt.number == 1:
        return "first game"
    return f"try {attempt.number}{', helped' if attempt.helped else ''}"


def goal(deal: Deal) -> str:
    said = deal.game.daily.goal or f"Finish with a higher score than the {deal.opponent.title}."
    return f"{said} This puzzle can be won. Your first finish counts, and replays are free."


def is_close_on_a_hard_day(deal: Deal, attempt: Try) -> bool:
    return bool(deal.hard) and attempt.outcome <= 0 and attempt.margin >= NARROW_LOSS


def heading(puzzle: Puzzle, attempt: Try, known: int) -> str:
    """The result's heading. `known` is the margin of the best line known."""
    if attempt.margin > known:
        return "A new best line!"
    if medal := attempt.medal(puzzle.par):
        return _HEADINGS[medal]
    if is_close_on_a_hard_day(puzzle.deal, attempt):
        return "Well held" if attempt.outcome == 0 else "So close"
    return "A draw" if attempt.outcome == 0 else "Not this time"


def remark(puzzle: Puzzle, attempt: Try, first: Try, known: int) -> str:
    """The one thing most worth saying after the score, if there is any."""
    if attempt.margin > known:
        return f"You beat the best line known, which wins by {known}."
    if attempt.margin == known > puzzle.par:
        return "That matches the best line known."
    if is_close_on_a_hard_day(puzzle.deal, attempt):
        return "On a hard day, that is a result to be proud of."
    if (gain := attempt.margin - first.margin) > 0:
        return f"{in_words(gain).title()} better than your first game."
    return ""


def par_explained(puzzle: Puzzle) -> str:
    deal, par = puzzle
    said = f"Par is a win by {par}. That is how the {deal.opponent.title} does in your seat."
    return f"{said} It is the smallest margin, so any win makes par." if par == 1 else said


def best_line_explained(puzzle: Puzzle, known: int) -> str:
    if known == puzzle.par:
        return "No line that beats par is known for this day."
    return f"The best line known wins by {known}. A computer found it, knowing every reply."


def chase(best: Try, par: int, known: int) -> str | None:
    """A button's label for the next medal, or None if no better one is known to be possible."""
    return ("Try for a win", "Chase par", "Go for gold" if known > par else None, None)[
        best.level(par)
    ]
