"""What the result screen shows after any try at a daily."""

from typing import Literal, TypedDict

from stonetable.core.position import Position
from stonetable.daily import wording
from stonetable.daily.best_lines import best_margin
from stonetable.daily.calendar import Puzzle
from stonetable.daily.entries import Entry
from stonetable.daily.sharing import share_text
from stonetable.daily.tries import Try, highest

SharedTexts = dict[Literal["squares", "round"], str]
"""By the shape of the red marks."""


class DailyResult(TypedDict):
    """The medal, the try's number and the help are in the game's account."""

    line: str
    """This try's moves, from any of which a replay can start."""
    heading: str
    verdict: str
    """The score, and the remark."""
    remark: str
    standing: str
    """Which try this is, and the day's medal if another try holds it."""
    won_back: str
    """The moves of the try with the day's medal, if this one has none and came before it."""
    next_goal: str | None
    """The label of a replay, if a better medal is known to be possible."""
    texts: SharedTexts
    """This try, to share. The client adds the link, which carries the player's name."""
    counts: bool
    """Whether the day's first finish counts towards the streak."""
    par_explained: str
    best_line_explained: str
    best_margin: int
    gold_proved: bool
    """Whether the best line known beats par."""


def daily_result(puzzle: Puzzle, entry: Entry, attempt: Try, end: Position) -> DailyResult:
    """The result of `attempt`, which ended in `end`, among all the tries in `entry`."""
    deal, par = puzzle
    known = best_margin(deal.game, deal.number, par)
    remark, best = wording.remark(puzzle, attempt, known), entry.best
    standing = f"{wording.which_try(attempt.number, helped=attempt.helped).capitalize()}."
    if best.medal(par) and best.number != attempt.number:
        standing += f" The day's medal: {wording.medal_words(best, par).lower()}."
    elif not best.medal(par):
        standing += " A medal can still be won."
    won_back = best.medal(par) and not attempt.medal(par) and best.number > attempt.number
    return {
        "line": attempt.line,
        "heading": wording.heading(puzzle, attempt),
        "verdict": f"{wording.score_words(deal, attempt, end)}. {remark}".strip(),
        "remark": remark,
        "standing": standing,
        "won_back": best.line if won_back else "",
        "next_goal": wording.next_goal(highest(entry.tries).level(par), par, known),
        "texts": shared_texts(puzzle, attempt, end),
        "counts": entry.counts,
        "par_explained": wording.par_explained(puzzle),
        "best_line_explained": wording.best_line_explained(puzzle, known),
        "best_margin": known,
        "gold_proved": known > par,
    }


def shared_texts(puzzle: Puzzle, attempt: Try, end: Position, site: str = "") -> SharedTexts:
    return {
        "squares": share_text(puzzle, attempt, end, site, round_reds=False),
        "round": share_text(puzzle, attempt, end, site, round_reds=True),
    }
