"""What a player has done at one day's endgame, and the squares that tell it."""

import re
from typing import NotRequired, TypedDict

from stonetable.core.game import Game

WRONG, SHOWN, FOUND = "x", "s", "f"
MOST_WRONG = 99
"""Wrong moves are counted up to this many."""

_LONGEST_RUN = 5
"""A longer run of wrong moves is one square and a count, so that the row fits a phone."""


class EndgameDay(TypedDict):
    """It is stored once the player has moved, or has been shown a move."""

    steps: str
    """In order: "x" for a wrong move, "s" for being shown the move, and "f" for a right one."""
    moves: str
    """The moves that stand, as `move_codes` writes them."""
    solved: NotRequired[bool]
    late: NotRequired[bool]
    """Whether it was begun on another day than its own, or solved after the day that follows."""


def with_step(before: EndgameDay | None, step: str, *, day: int, today: int) -> EndgameDay:
    entry: EndgameDay = before.copy() if before else {"steps": "", "moves": ""}
    if today > day + 1 or (before is None and today != day):
        entry["late"] = True
    this_turn = entry["steps"].rpartition(FOUND)[2]
    repeated = step == SHOWN and SHOWN in this_turn
    if not repeated and not (step == WRONG and entry["steps"].count(WRONG) >= MOST_WRONG):
        entry["steps"] += step
    return entry


def counts(entry: EndgameDay) -> bool:
    """Whether it keeps the streak. The rule is the daily's."""
    return entry.get("solved", False) and not entry.get("late", False)


def could_count(entry: EndgameDay) -> bool:
    return not entry.get("solved", False) and not entry.get("late", False)


def marks(steps: str) -> str:
    """A letter for each move: wrong, found, or right after being shown.

    >>> marks("xsxff"), marks("fs")
    ('xxsf', 'f')
    """
    return re.sub("s(x*)(f?)", lambda turn: turn[1] + SHOWN * len(turn[2]), steps)


def squares(steps: str, *, round_reds: bool) -> str:
    """
    >>> squares("xsff", round_reds=False), squares("x" * 9 + "f", round_reds=True)
    ('🟥🟨🟩', '🔴(9)🟩')
    """
    row = re.sub(f"x{{{_LONGEST_RUN + 1},}}", lambda run: f"x({len(run[0])})", marks(steps))
    signs = {WRONG: "🔴" if round_reds else "🟥", SHOWN: "🟨", FOUND: "🟩"}
    return "".join(signs.get(letter, letter) for letter in row)


def result_line(steps: str) -> str:
    """
    >>> result_line("ff"), result_line("xxsff")
    ('Won with no wrong move.', 'Won with help, after 2 wrong moves.')
    """
    wrong = steps.count(WRONG)
    if SHOWN in steps:
        lines = (
            "Won with help.",
            "Won with help, after one wrong move.",
            "Won with help, after {wrong} wrong moves.",
        )
    else:
        lines = (
            "Won with no wrong move.",
            "Won after one wrong move.",
            "Won after {wrong} wrong moves.",
        )
    return lines[min(wrong, 2)].format(wrong=wrong)


def share_text(game: Game, day: int, steps: str, site: str, *, round_reds: bool) -> str:
    """It names no cell and no piece, so it gives no move away."""
    lines = [
        f"{game.title} endgame No. {day}",
        result_line(steps),
        squares(steps, round_reds=round_reds),
        site and f"{site}#/endgame/{game.name}/{day}",
    ]
    return "\n".join(filter(None, lines))
