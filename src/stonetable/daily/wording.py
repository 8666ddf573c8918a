"""A daily's goal and results, in words."""

from stonetable.core.position import Position
from stonetable.daily.calendar import Deal, Puzzle
from stonetable.daily.tries import Try

NARROW_LOSS = -2
"""On a hard day, this margin or a better one earns warm words."""

_OUTCOMES = {
    (1, True): "Won by {margin}",
    (1, False): "Won on damage",
    (0, False): "Drew",
    (-1, True): "Lost by {margin}",
    (-1, False): "Lost on damage",
}
"""By the outcome, and by whether the scores differ."""
_SCORES = {
    (1, True): "Won {own} to {other}",
    (1, False): "Won on damage at {own} all",
    (0, False): "Drew {own} all",
    (-1, True): "Lost {own} to {other}",
    (-1, False): "Lost on damage at {own} all",
}


def title(deal: Deal) -> str:
    return f"{deal.game.title} No. {deal.number}"


def outcome_words(attempt: Try) -> str:
    scores_differ = bool(attempt.outcome and attempt.margin)
    return _OUTCOMES[attempt.outcome, scores_differ].format(margin=abs(attempt.margin))


def score_words(deal: Deal, attempt: Try, end: Position) -> str:
    words = _SCORES[attempt.outcome, bool(attempt.outcome and attempt.margin)]
    return words.format(own=end.score[deal.seat], other=end.score[1 - deal.seat])


def which_try(number: int, *, helped: bool) -> str:
    if number == 1:
        return "first try"
    return f"try {number}, with help" if helped else f"try {number}"


def medal_words(attempt: Try, par: int) -> str:
    """
    >>> medal_words(Try(3, 1, 4, helped=True), par=4)
    'Silver, try 3, with help'
    """
    medal, which = attempt.medal(par), which_try(attempt.number, helped=attempt.helped)
    return f"{medal.title()}, {which}" if medal else which.capitalize()


def goal(deal: Deal) -> str:
    said = deal.game.daily.goal or f"Finish with a higher score than the {deal.opponent.title}."
    return f"{said} This puzzle can be won. Your first finish counts, and replays are free."


def is_close_on_a_hard_day(deal: Deal, attempt: Try) -> bool:
    return bool(deal.hard) and attempt.outcome <= 0 and attempt.margin >= NARROW_LOSS


def heading(puzzle: Puzzle, attempt: Try) -> str:
    """The result's heading, which fits one line of the smallest phone."""
    if medal := attempt.medal(puzzle.par):
        return medal.title()
    if attempt.outcome == 0:
        return "A draw"
    return "So close" if is_close_on_a_hard_day(puzzle.deal, attempt) else "Defeat"


def remark(puzzle: Puzzle, attempt: Try, known: int) -> str:
    """What is most worth saying after the score. `known` is the margin of the best line known."""
    if attempt.margin > known:
        return f"That beats the best line known, which wins by {known}."
    if attempt.margin == known > puzzle.par:
        return "That matches the best line known."
    if is_close_on_a_hard_day(puzzle.deal, attempt):
        return "On a hard day, that is a fine result."
    if attempt.outcome <= 0:
        return ""
    return {
        "bronze": f"Par is a win by {puzzle.par}.",
        "silver": "That makes par.",
        "gold": f"That beats par, a win by {puzzle.par}.",
    }[attempt.medal(puzzle.par) or "bronze"]


def par_explained(puzzle: Puzzle) -> str:
    deal, par = puzzle
    said = f"Par is a win by {par}. That is how the {deal.opponent.title} does in your seat."
    return f"{said} It is the smallest margin, so any win makes par." if par == 1 else said


def best_line_explained(puzzle: Puzzle, known: int) -> str:
    if known == puzzle.par:
        return "No line that beats par is known for this day."
    return f"The best line known wins by {known}. A computer found it, knowing every reply."


def next_goal(level: int, par: int, known: int) -> str | None:
    """A button's label for the medal above `level`, or None if none is known to be possible."""
    return ("Win it back", "Chase par", "Go for gold" if known > par else None, None)[level]
