"""Coterie's first three opponents. Their moves must never change: the daily uses the Curator."""

from typing import Final

from stonetable.core.native import i64
from stonetable.core.randomness import TieBreaker, label
from stonetable.games.coterie.ai.search import INFINITY, margin
from stonetable.games.coterie.rules.notation import ACTIONS, MOVES
from stonetable.games.coterie.rules.packed import (
    COUNT,
    FULL,
    LOWEST,
    NEIGHBOURS,
    Packed,
    place,
    tile_at,
    without,
)
from stonetable.games.coterie.rules.plain import STRONGEST
from stonetable.games.coterie.rules.position import CoterieView

_EXACT_FROM: Final = 6
"""With this many empty cells or fewer, the Curator searches to the end."""

_LABELS: Final = [label(move) for move in MOVES]


def apprentice(view: CoterieView, tie_breaker: TieBreaker) -> str:
    """Plays the move that takes the most tiles half of the time, and otherwise a random move."""
    if tie_breaker.below(2):
        return tie_breaker.any_of(view.legal_moves)
    state = view.packed
    return tie_breaker.best_of({move: _taken(state, ACTIONS[move]) for move in view.legal_moves})


def _taken(state: Packed, action: i64) -> int:
    _, foe, ns, ew, _, _ = state
    return COUNT[foe ^ place(action, foe, ns, ew)[0]]


def rival(view: CoterieView, tie_breaker: TieBreaker) -> str:
    """Maximises tiles taken, minus 0.3 for each stud missing from a side facing an empty cell."""
    own, foe, ns, ew, _, _ = view.packed
    tenths: dict[str, int] = {}
    for move in view.legal_moves:
        action: i64 = ACTIONS[move]
        kept, next_ns, next_ew = place(action, foe, ns, ew)
        mine = own | 1 << (action & 15) | foe ^ kept
        tenths[move] = 10 * COUNT[foe ^ kept] - 3 * _missing_studs(mine, kept, next_ns, next_ew)
    return tie_breaker.best_of(tenths)


def _missing_studs(own: i64, foe: i64, ns: i64, ew: i64) -> i64:
    empty = FULL ^ own ^ foe
    missing: i64 = 0
    while own:
        cell: i64 = LOWEST[own]
        own &= own - 1
        tile = tile_at(cell, ns, ew)
        for side, near in enumerate(NEIGHBOURS[cell]):
            if near is not None and empty >> near & 1:
                missing += STRONGEST - (tile >> 6 - 2 * side & 3)
    return missing


def curator(view: CoterieView, tie_breaker: TieBreaker) -> str:
    """Maximises its margin after the best reply or, near the end, its final margin."""
    own, foe, ns, ew, hand, other = view.packed
    empty: i64 = COUNT[FULL ^ own ^ foe]
    plies = empty if empty <= _EXACT_FROM else 2
    best: i64 = 0
    best_rank: i64 = 0
    best_value: i64 = -INFINITY
    for each in _captures_first(view):
        action: i64 = each
        rank = tie_breaker.rank_label(_LABELS[action])
        # A move that would win the tie-break need only equal the best so far.
        threshold = best_value - 1 if rank < best_rank else best_value
        kept, next_ns, next_ew = place(action, foe, ns, ew)
        mine = own | 1 << (action & 15) | foe ^ kept
        rest = without(hand, action >> 4)
        value = -margin(kept, mine, next_ns, next_ew, other, rest, plies - 1, -INFINITY, -threshold)
        if value > threshold:
            best, best_rank, best_value = action, rank, value
    return MOVES[best]


def _captures_first(view: CoterieView) -> list[int]:
    """The legal actions, biggest capture first, so that alpha-beta prunes most of the others."""
    # Sorting integers is faster than sorting by a key, so each action goes in the low 12 bits.
    state = view.packed
    keys = [-_taken(state, action) << 12 | action for action in view.legal_moves.actions()]
    keys.sort()
    return [key & 0xFFF for key in keys]
