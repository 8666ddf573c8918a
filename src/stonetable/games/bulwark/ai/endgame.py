"""Exact search of the last moves, when both reserves are all in hand and nothing is hidden.

A value is `sketch.outcome`, from the side of the seat to move.
"""

from typing import Final

from stonetable.core.native import i64
from stonetable.games.bulwark.ai.search_state import Sketch, outcome

EXACT_FROM: Final = 5
"""Empty cells."""

_INFINITY: Final = 99


def best_move(sketch: Sketch, moves: list[str]) -> tuple[str, int]:
    """The first of the best of `moves`, and its value."""
    best = ""
    most: i64 = -_INFINITY
    for move in moves:
        value = -_value(sketch.after(move), -_INFINITY, -most)
        if value > most:
            best, most = move, value
    return best, most


def _value(sketch: Sketch, alpha: i64, beta: i64) -> i64:
    """Exact between `alpha` and `beta`. Outside them it is only a bound, on the same side."""
    sign = 1 - 2 * sketch.seat()
    if not sketch.empty:
        return sign * sketch.outcome()
    options = sketch.options()
    options.sort(reverse=True)
    if len(sketch.empty) == 1:
        margin, damage, _ = options[0]
        return outcome(sign * sketch.margin + margin, sign * sketch.damage + damage)
    for _, _, move in options:
        value = -_value(sketch.after(move), -beta, -alpha)
        if value >= beta:
            return value
        if value > alpha:
            alpha = value
    return alpha
