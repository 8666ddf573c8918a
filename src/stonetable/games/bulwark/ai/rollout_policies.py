"""Players that look no further than their own move, and so are quick enough for play-outs.

A temper values all of a unit's placements at once, in one big integer with a byte-wide lane for
each cell and facing. Every living crystal adds one entry of a table to it.
"""

from functools import cache, lru_cache
from typing import Final, NamedTuple

from stonetable.games.bulwark.rules.geometry import CELLS, FACINGS, GRID
from stonetable.games.bulwark.rules.plain import Rules

LANES: Final = CELLS * len(FACINGS)
_ZERO: Final = 128
"""A lane's value for a placement that is neither good nor bad."""


class Temper(NamedTuple):
    crystals: tuple[int, ...]
    """What a crystal is worth to its owner, by its health."""
    eagerness: tuple[int, ...]
    """How glad it is to be rid of each unit, in the order of the unit table."""
    edge: int
    """For each edge of the board that the new crystal stands on."""


GREEDY: Final = Temper(
    crystals=(0, 15, 18, 21, 24, 27, 30, 33, 36, 39),
    eagerness=(0, 0, -2, -1, -2, 0, -1, -2, -3, -1, -2, -2, -2, 0),
    edge=0,
)
"""Much like the Marshal."""

PATIENT: Final = Temper(
    crystals=(0, 10, 12, 16, 22, 28, 32, 35, 38, 42),
    eagerness=(-12, -14, -10, -16, -18, 3, -12, -10, -13, -8, -5, -7, 0, 14),
    edge=3,
)
"""Saves its best strikers for a full board, and keeps to the edges. Tuned by self-play."""

CLOSING: Final = Temper(crystals=(0, *range(20, 29)), eagerness=(0,) * 14, edge=0)
"""For the last moves, when a wound matters only to the tie-break."""


class Tastes(NamedTuple):
    """How one temper values one unit's placements."""

    bare: int
    """On an empty board."""
    gains: list[list[int]]
    """By cell and health: what a crystal adds. A friend's health is negative."""


def in_lanes(cell: int, value: int) -> int:
    """`value` in the lane of each facing on a cell."""
    return value * 0x0101010101010101 << 64 * cell


@lru_cache(maxsize=12)
def tastes(temper: Temper, rules: Rules, high_ground: tuple[int, ...]) -> dict[str, Tastes]:
    """By unit."""
    edges = sum([in_lanes(cell, _ZERO + temper.edge * _edges(cell)) for cell in range(CELLS)])
    every = sum([in_lanes(cell, 1) for cell in range(CELLS)])
    table = {}
    for unit, eagerness in zip(rules.units, temper.eagerness, strict=True):
        struck: list[dict[int, int]] = [{} for _ in range(CELLS)]
        for cell, facings in enumerate(rules.reaches[unit]):
            for facing, reach in enumerate(facings):
                for target, damage, _ in reach:
                    power, lane = damage + (cell in high_ground), 8 * cell + facing
                    struck[target][power] = struck[target].get(power, 0) | 1 << 8 * lane
        gains = [_gains(temper.crystals, lanes) for lanes in struck]
        table[unit] = Tastes(edges + eagerness * every, gains)
    return table


def _edges(cell: int) -> int:
    return sum([line in (0, GRID.size - 1) for line in divmod(cell, GRID.size)])


def _gains(worths: tuple[int, ...], lanes_by_power: dict[int, int]) -> list[int]:
    gains = [0] * len(worths)
    for power, lanes in lanes_by_power.items():
        for health, worth in enumerate(worths):
            gains[health] += lanes * (worth - worths[max(health - power, 0)])
    return gains + [-gain for gain in gains[:0:-1]]


@cache
def sight_lines(rules: Rules) -> list[dict[int, int]]:
    """By wall and target: the lanes of the cells whose straight shots the wall does not stop."""
    everywhere = (1 << 8 * LANES) - 1
    clear: list[dict[int, int]] = [{} for _ in range(CELLS)]
    for by_cell in rules.reaches.values():
        for cell, facings in enumerate(by_cell):
            for target, _, between in [strike for reach in facings for strike in reach]:
                for wall in between:
                    clear[wall][target] = clear[wall].get(target, everywhere) & ~in_lanes(cell, 255)
    return clear
