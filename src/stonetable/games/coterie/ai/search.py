"""Plain alpha-beta search. A value is the tiles of the seat to move, minus its opponent's."""

from typing import Final

from stonetable.core.native import i64
from stonetable.games.coterie.rules.packed import (
    AROUND,
    COUNT,
    FULL,
    LOWEST,
    Hand,
    hits_of,
    place,
    without,
)

INFINITY: Final = 99


def margin(
    own: i64, foe: i64, ns: i64, ew: i64, hand: Hand, other: Hand, plies: i64, alpha: i64, beta: i64
) -> i64:
    """The margin after `plies` more moves of best play.

    A result between `alpha` and `beta` is exact. At or below `alpha` it is an upper bound, and at
    or above `beta` a lower bound.
    """
    if plies <= 1:
        quiet: i64 = COUNT[own] - COUNT[foe] + plies
        if plies == 0 or quiet >= beta:
            return quiet
        return quiet + 2 * _most_taken(own, foe, ns, ew, hand, (beta - quiet + 1) >> 1)
    best: i64 = -INFINITY
    for code in hand:
        tile: i64 = code
        rest = without(hand, tile)
        empty = FULL ^ own ^ foe
        while empty:
            cell: i64 = LOWEST[empty]
            empty &= empty - 1
            kept, next_ns, next_ew = place(tile << 4 | cell, foe, ns, ew)
            mine = own | 1 << cell | foe ^ kept
            value = -margin(kept, mine, next_ns, next_ew, other, rest, plies - 1, -beta, -alpha)
            if value >= beta:
                return value
            if value > best:
                best = value
            if value > alpha:
                alpha = value
    return best


def _most_taken(own: i64, foe: i64, ns: i64, ew: i64, hand: Hand, enough: i64) -> i64:
    """The most tiles that any one move takes. Stops early at a move that takes `enough`."""
    most: i64 = 0
    empty = FULL ^ own ^ foe
    while empty:
        cell: i64 = LOWEST[empty]
        empty &= empty - 1
        if not foe & AROUND[cell]:
            continue
        for code in hand:
            tile: i64 = code
            action = tile << 4 | cell
            hits = hits_of(action, ns, ew)
            if hits >> 16 & foe:
                hits = ~place(action, foe, ns, ew)[0]
            taken: i64 = COUNT[hits & foe]
            if taken >= enough:
                return taken
            if taken > most:
                most = taken
    return most
