"""Coterie's opponents. The daily depends on the Curator's choices, so they never change."""

from typing import Final

from stonetable.core.native import i64
from stonetable.core.randomness import TieBreaker, label
from stonetable.games.coterie.ai.search import INFINITY, margin
from stonetable.games.coterie.rules.notation import MOVES, SPOTS
from stonetable.games.coterie.rules.packed import (
    COUNT,
    FULL,
    LOWEST,
    NEIGHBOURS,
    place,
    tile_at,
    without,
)
from stonetable.games.coterie.rules.plain import STRONGEST
from stonetable.games.coterie.rules.position import CoteriePosition, CoterieView

_EXACT_FROM: Final = 6
"""With this many empty cells or fewer, the Curator searches to the end."""

_LABELS: Final = [label(move) for move in MOVES]


def apprentice(view: CoterieView, tie_breaker: TieBreaker) -> str:
    """Half the time the move that takes most, else any move."""
    if tie_breaker.below(2):
        return tie_breaker.any_of(view.legal_moves)
    now = view._position
    return tie_breaker.best_of({move: _taken(now, SPOTS[move]) for move in view.legal_moves})


def _taken(now: CoteriePosition, spot: i64) -> int:
    _, foe, ns, ew, _, _ = now._state
    return COUNT[foe ^ place(spot, foe, ns, ew)[0]]


def rival(view: CoterieView, tie_breaker: TieBreaker) -> str:
    """Tiles taken, less 0.3 for each stud missing from its sides that face an empty cell."""
    own, foe, ns, ew, _, _ = view._position._state
    tenths: dict[str, int] = {}
    for move in view.legal_moves:
        spot: i64 = SPOTS[move]
        kept, next_ns, next_ew = place(spot, foe, ns, ew)
        mine = own | 1 << (spot & 15) | foe ^ kept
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
    """The best margin after the best reply. Near the end, the best final margin."""
    own, foe, ns, ew, hand, other = view._position._state
    empty: i64 = COUNT[FULL ^ own ^ foe]
    plies = empty if empty <= _EXACT_FROM else 2
    best: i64 = 0
    best_rank: i64 = 0
    best_value: i64 = -INFINITY
    for each in _captures_first(view._position):
        spot: i64 = each
        rank = tie_breaker.rank_label(_LABELS[spot])
        bar = best_value - 1 if rank < best_rank else best_value
        kept, next_ns, next_ew = place(spot, foe, ns, ew)
        mine = own | 1 << (spot & 15) | foe ^ kept
        rest = without(hand, spot >> 4)
        value = -margin(kept, mine, next_ns, next_ew, other, rest, plies - 1, -INFINITY, -bar)
        if value > bar:
            best, best_rank, best_value = spot, rank, value
    return MOVES[best]


def _captures_first(now: CoteriePosition) -> list[int]:
    """The legal spots. Captures set a high bar, under which most other moves fail at once."""
    # The sort is of plain numbers, each with its spot in the low 12 bits, for speed.
    keys = [-_taken(now, spot) << 12 | spot for spot in now.legal_moves.spots()]
    keys.sort()
    return [key & 0xFFF for key in keys]
