"""Alpha-beta search on the packed form. A value is the mover's tiles less the other seat's."""

from typing import TYPE_CHECKING, Final

from stonetable.coterie.packed import AROUND, FULL, HITS_EW, HITS_NS, cells_of, count, place

if TYPE_CHECKING:
    from mypy_extensions import i64
else:
    i64 = int

INFINITY: Final = 99

Hand = tuple[int, ...]


def without(hand: Hand, tile: int) -> Hand:
    index = hand.index(tile)
    return hand[:index] + hand[index + 1 :]


def margin(
    own: i64, foe: i64, ns: i64, ew: i64, hand: Hand, other: Hand, plies: i64, alpha: i64, beta: i64
) -> i64:
    """The margin after `plies` more moves of best play.

    It is exact between `alpha` and `beta`. Outside them it is only a bound, on the same side.
    """
    if plies == 0:
        return count(own) - count(foe)
    if plies == 1:
        quiet = count(own) + 1 - count(foe)
        return quiet + 2 * _most_taken(own, foe, ns, ew, hand, (beta - quiet + 1) >> 1)
    best: i64 = -INFINITY
    cells = cells_of(FULL ^ own ^ foe)
    for tile in dict.fromkeys(hand):
        rest = without(hand, tile)
        for cell in cells:
            kept, next_ns, next_ew = place(tile << 4 | cell, foe, ns, ew)
            mine = own | 1 << cell | foe ^ kept
            value = -margin(kept, mine, next_ns, next_ew, other, rest, plies - 1, -beta, -alpha)
            if value > best:
                if value >= beta:
                    return value
                best = value
                alpha = max(alpha, value)
    return best


def _most_taken(own: i64, foe: i64, ns: i64, ew: i64, hand: Hand, enough: i64) -> i64:
    """The most tiles that one move takes, or the first count that is `enough`."""
    most: i64 = 0
    for cell in cells_of(FULL ^ own ^ foe):
        if most >= enough:
            break
        if not AROUND[cell] & foe:
            continue
        facing_ns, facing_ew = ns >> 4 * cell & 15, ew >> 4 * cell & 15
        for tile in hand:
            spot = tile << 4 | cell
            hits = HITS_NS[spot][facing_ns] | HITS_EW[spot][facing_ew]
            if hits & foe:
                taken = count(foe ^ place(spot, foe, ns, ew)[0] if hits >> 16 & foe else hits & foe)
                if taken > most:
                    most = taken
    return most
