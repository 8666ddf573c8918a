"""The rules of Coterie in a few integers, for play and for search.

A set of cells is 16 bits. `ns` and `ew` hold four bits a cell: the two notches that point at it
along that axis, the one from the south or west in the low pair. So one table look-up for each
axis settles all four challenges of a tile. Notches that point off the board are not kept.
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
"""By cell and side."""
AROUND: Final = [sum(1 << near for near in cells if near is not None) for cells in NEIGHBOURS]

Hand = bytes
"""The codes of the tiles that a seat holds."""

ONE_TILE: Final = [bytes([tile]) for tile in range(len(TILES))]


def without(hand: Hand, tile: i64) -> Hand:
    return hand.replace(ONE_TILE[tile], b"", 1)


def _set_tables() -> tuple[bytes, bytes]:
    """Each cell doubles the sets, so these tables are copied together and not worked out."""
    one_more = bytes(range(1, 256)) + bytes(1)
    counts = lowest = bytes(1)
    for cell in range(16):
        counts += counts.translate(one_more)
        lowest += bytes([cell]) + lowest[1:]
    return counts, lowest


COUNT: Final = _set_tables()[0]
"""By set: how many cells it has."""
LOWEST: Final = _set_tables()[1]
"""By set: its lowest cell. `cells &= cells - 1` drops that one, which is how to walk a set."""


def _challenge(target: int | None, attack: int, defence: int) -> int:
    """The cell taken in the low 16 bits, and again in the high 16 if it is by a coterie."""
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


def _by_spot(entry: Callable[[int | None, int | None, int, int], T], side: int) -> list[T]:
    """A table by spot, for the axis through `side` and its opposite."""
    rows = {
        f"{forward}{back}": [
            entry(near[side], near[side + 2], forward, back) for near in NEIGHBOURS
        ]
        for forward in range(4)
        for back in range(4)
    }
    return [value for tile in TILES for value in rows[tile[side] + tile[side + 2]]]


_HITS_NS: Final = _by_spot(_challenges, _NORTH)
_HITS_EW: Final = _by_spot(_challenges, _EAST)
_POINTS_NS: Final = _by_spot(_points, _NORTH)
_POINTS_EW: Final = _by_spot(_points, _EAST)
_WEAR_NS: Final = _by_spot(_wear, _NORTH)
_WEAR_EW: Final = _by_spot(_wear, _EAST)


def tile_at(cell: i64, ns: i64, ew: i64) -> i64:
    """The code of the tile on a cell, read back from its neighbours."""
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


def hits_of(spot: i64, ns: i64, ew: i64) -> i64:
    """The cells that a tile beats in the low 16 bits, and those that it equals in the high 16."""
    shift = 4 * (spot & 15)
    along: i64 = _HITS_NS[spot][ns >> shift & 15]
    across: i64 = _HITS_EW[spot][ew >> shift & 15]
    return along | across


def place(spot: i64, foe: i64, ns: i64, ew: i64) -> tuple[i64, i64, i64]:
    """Play a move against the tiles on `foe`. Returns what the foe keeps, then `ns` and `ew`."""
    hits: i64 = 0
    if foe & AROUND[spot & 15]:
        hits = hits_of(spot, ns, ew)
    ns |= _POINTS_NS[spot]
    ew |= _POINTS_EW[spot]
    if not hits & foe:
        return foe, ns, ew
    firing = hits >> 16 & foe
    foe &= ~hits
    while firing:
        hits = 0
        while firing:
            cell: i64 = LOWEST[firing]
            firing &= firing - 1
            spot = tile_at(cell, ns, ew) << 4 | cell
            hits |= hits_of(spot, ns, ew)
            # Wear at once: nothing in this cascade challenges a tile that it has taken.
            ns -= _WEAR_NS[spot]
            ew -= _WEAR_EW[spot]
        firing = hits >> 16 & foe
        foe &= ~hits
    return foe, ns, ew
