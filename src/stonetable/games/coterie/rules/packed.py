"""Coterie's rules on bitboards, for fast play and search. `plain` states the same rules simply.

A set of cells is 16 bits. `ns` (north-south) and `ew` (east-west) hold four bits for each cell: the
two notches that point at it along that axis, with the one from the south or west in the low two
bits. One table look-up per axis therefore resolves all four challenges of a tile. Notches that
point off the board are not stored.
"""

from collections.abc import Callable
from typing import Final, TypeVar

from stonetable.core.native import i64
from stonetable.games.coterie.rules.notation import TILES
from stonetable.games.coterie.rules.plain import GRID, SIDES

T = TypeVar("T")

FULL: Final = 0xFFFF

_NORTH: Final = 0
_EAST: Final = 1

NEIGHBOURS: Final = [[GRID.step(cell, *side) for side in SIDES] for cell in range(16)]
"""The neighbour on each side of each cell, or None at an edge."""
AROUND: Final = [sum(1 << near for near in cells if near is not None) for cells in NEIGHBOURS]

Hand = bytes
"""The codes of the tiles that a seat holds."""

Packed = tuple[i64, i64, i64, i64, Hand, Hand]
"""A whole position, as `own, foe, ns, ew, hand, other`.

`own` and `hand` are the cells and the hand of the seat to move. `foe` and `other` are its
opponent's. It is a plain tuple because mypyc keeps one in machine words, and boxes a named one.
"""

ONE_TILE: Final = [bytes([tile]) for tile in range(len(TILES))]


def without(hand: Hand, tile: i64) -> Hand:
    return hand.replace(ONE_TILE[tile], b"", 1)


def _bitset_tables() -> tuple[bytes, bytes]:
    """Build `COUNT` and `LOWEST` by doubling, which is much faster than a loop over 65,536 sets."""
    one_more = bytes(range(1, 256)) + bytes(1)
    counts = lowest = bytes(1)
    for cell in range(16):
        counts += counts.translate(one_more)
        lowest += bytes([cell]) + lowest[1:]
    return counts, lowest


COUNT: Final = _bitset_tables()[0]
"""The number of cells in each set."""
LOWEST: Final = _bitset_tables()[1]
"""The lowest cell of each set. Loops read it, then drop it with `cells &= cells - 1`."""


def _challenge(target: int | None, attack: int, defence: int) -> int:
    """The bit of the cell taken, if any. It is repeated 16 bits higher for a coterie."""
    if target is None or not attack or attack < defence:
        return 0
    return (0x10001 if attack == defence else 1) << target


def _challenges(ahead: int | None, behind: int | None, forward: int, back: int) -> list[int]:
    return [
        _challenge(ahead, forward, facing >> 2) | _challenge(behind, back, facing & 3)
        for facing in range(16)
    ]


def _points(ahead: int | None, behind: int | None, forward: int, back: int) -> int:
    at_ahead = 0 if ahead is None else forward << 4 * ahead
    return at_ahead | (0 if behind is None else back << 4 * behind + 2)


def _wear(ahead: int | None, behind: int | None, forward: int, back: int) -> int:
    return _points(ahead, behind, min(forward, 1), min(back, 1))


def _by_action(entry: Callable[[int | None, int | None, int, int], T], side: int) -> list[T]:
    """Tabulate `entry` for every action, along the axis through `side` and its opposite."""
    rows = {
        f"{forward}{back}": [
            entry(near[side], near[side + 2], forward, back) for near in NEIGHBOURS
        ]
        for forward in range(4)
        for back in range(4)
    }
    return [value for tile in TILES for value in rows[tile[side] + tile[side + 2]]]


_HITS_NS: Final = _by_action(_challenges, _NORTH)
_HITS_EW: Final = _by_action(_challenges, _EAST)
_POINTS_NS: Final = _by_action(_points, _NORTH)
_POINTS_EW: Final = _by_action(_points, _EAST)
_WEAR_NS: Final = _by_action(_wear, _NORTH)
_WEAR_EW: Final = _by_action(_wear, _EAST)


def tile_at(cell: i64, ns: i64, ew: i64) -> i64:
    """The code of the tile on a cell, rebuilt from the notches that point at its neighbours."""
    shift = 4 * cell
    north: i64 = 0
    east = south = west = north
    if cell < 12:
        north = ns >> shift + 16 & 3
    if cell & 3 < 3:
        east = ew >> shift + 4 & 3
    if cell > 3:
        south = ns >> shift - 14 & 3
    if cell & 3:
        west = ew >> shift - 2 & 3
    return north << 6 | east << 4 | south << 2 | west


def hits_of(action: i64, ns: i64, ew: i64) -> i64:
    """The cells that a move would take (low 16 bits), and those taken by a coterie (high 16).

    The caller must mask the result with the opponent's cells.
    """
    shift = 4 * (action & 15)
    along: i64 = _HITS_NS[action][ns >> shift & 15]
    across: i64 = _HITS_EW[action][ew >> shift & 15]
    return along | across


def place(action: i64, foe: i64, ns: i64, ew: i64) -> tuple[i64, i64, i64]:
    """Play a move against the cells in `foe`. Returns the new `foe`, `ns` and `ew`."""
    hits: i64 = 0
    if foe & AROUND[action & 15]:
        hits = hits_of(action, ns, ew)
    ns |= _POINTS_NS[action]
    ew |= _POINTS_EW[action]
    if not hits & foe:
        return foe, ns, ew
    firing = hits >> 16 & foe
    foe &= ~hits
    while firing:
        hits = 0
        while firing:
            cell: i64 = LOWEST[firing]
            firing &= firing - 1
            action = tile_at(cell, ns, ew) << 4 | cell
            hits |= hits_of(action, ns, ew)
            # It is safe to wear the tile now, since a cascade never challenges a tile it has taken.
            ns -= _WEAR_NS[action]
            ew -= _WEAR_EW[action]
        firing = hits >> 16 & foe
        foe &= ~hits
    return foe, ns, ew
