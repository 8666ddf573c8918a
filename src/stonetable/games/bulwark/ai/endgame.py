"""Exact search of the last moves, when each seat holds its whole reserve and nothing is hidden.

A value is a `search_state.outcome`, signed so that higher is better for the seat to move.
"""

from typing import Final

from stonetable.core.native import i64
from stonetable.games.bulwark.ai.search_state import SearchState

EXACT_FROM: Final = 5
"""The search is used with this many empty cells or fewer."""

_INFINITY: Final = 99


def best_move(state: SearchState, moves: list[str]) -> tuple[str, int]:
    """The best of `moves` and its value. Of equally good moves, the first is chosen."""
    best = ""
    most: i64 = -_INFINITY
    for move in moves:
        value = -_value(state.after(move), -_INFINITY, -most)
        if value > most:
            best, most = move, value
    return best, most


def _value(state: SearchState, alpha: i64, beta: i64) -> i64:
    """Alpha-beta search. The value is exact between `alpha` and `beta`, and otherwise a bound."""
    sign = 1 - 2 * state.seat()
    if not state.empty:
        return sign * state.outcome()
    options = state.options()
    options.sort(reverse=True)
    if len(state.empty) == 1:
        margin, damage, _ = options[0]
        return sign * state.outcome_after(sign * margin, sign * damage)
    for _, _, move in options:
        value = -_value(state.after(move), -beta, -alpha)
        if value >= beta:
            return value
        if value > alpha:
            alpha = value
    return alpha
