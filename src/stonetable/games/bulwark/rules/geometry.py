"""Where a strike lands on Bulwark's board. A set of cells is an integer, with a bit for each."""

from functools import cache, lru_cache
from math import gcd
from typing import Final

from stonetable.core.grid import Grid
from stonetable.games.bulwark.rules.units import Shot

GRID: Final = Grid(5)
CELLS: Final = 25
FULL: Final = (1 << CELLS) - 1
FACINGS: Final = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")

Reach = tuple[tuple[int, int, tuple[int, ...]], ...]
"""For each struck cell on the board: the cell, the damage, and the cells that could block it."""


def turned(right: int, forward: int, facing: int) -> tuple[int, int]:
    """Rotate an offset clockwise by `facing` eighths of a turn.

    An offset at distance r lies on a square ring, and each eighth moves it r steps along that ring.

    >>> turned(0, 2, 1), turned(-1, 3, 1), turned(0, 1, 4)
    ((2, 2), (2, 3), (0, -1))
    """
    ring = max(abs(right), abs(forward))
    for _ in range(ring * facing):
        if forward == ring and right < ring:
            right += 1
        elif right == ring and forward > -ring:
            forward -= 1
        elif forward == -ring and right > -ring:
            right -= 1
        else:
            forward += 1
    return right, forward


@lru_cache(maxsize=128)  # Bounded, because any request may bring new units.
def reaches(shot: Shot, strikes: tuple[tuple[int, int, int], ...]) -> list[list[Reach]]:
    """What a unit can strike, indexed by the cell that it stands on and then by its facing."""
    facings = [
        [(*turned(right, forward, facing), damage) for right, forward, damage in strikes]
        for facing in range(len(FACINGS))
    ]
    return [[_reach(cell, offsets, shot) for offsets in facings] for cell in range(CELLS)]


def _reach(cell: int, offsets: list[tuple[int, int, int]], shot: Shot) -> Reach:
    paths = [(_path(cell, east, north), damage) for east, north, damage in offsets]
    is_straight = shot == "straight"
    return tuple(
        [(path[0], damage, path[1] if is_straight else ()) for path, damage in paths if path]
    )


@cache
def _path(cell: int, east: int, north: int) -> tuple[int, tuple[int, ...]] | None:
    """The cell at an offset and those exactly on the way to it, or None if it is off the board."""
    target = GRID.step(cell, east, north)
    if target is None:
        return None
    stride = (target - cell) // gcd(east, north)
    return target, tuple(range(cell + stride, target, stride))


def _touching(cell: int) -> int:
    steps = [GRID.step(cell, *turned(0, 1, facing)) for facing in range(len(FACINGS))]
    return sum(1 << step for step in steps if step is not None)


TOUCHING: Final = [_touching(cell) for cell in range(CELLS)]
"""By cell: the set of its neighbours, diagonals included."""
