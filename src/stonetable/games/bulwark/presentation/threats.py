"""Which units of a reserve could break each crystal with one placement, and from which cells.

This is arithmetic on the board and the reserve, which both seats can see. A set of cells is an
integer with a bit for each cell.
"""

from functools import lru_cache

from stonetable.games.bulwark.rules.board import BoardState
from stonetable.games.bulwark.rules.geometry import CELLS, GRID, reaches
from stonetable.games.bulwark.rules.units import TOWER, Unit

Hits = tuple[tuple[int, int], ...]
"""Each cell that a placement damages, with the damage taken."""


Threat = tuple[int, ...]
"""By place in the reserve: the set of cells from which that unit could break a crystal.

A set may still hold the cell that the move fills, so that many moves can share one threat.
"""


Entry = tuple[str, int, int]
"""A crystal's cell, a bit for each unit that threatens it, and the number of its `Threat`."""

ThreatMap = tuple[Entry, ...]
"""An entry for each crystal that could be broken."""

_Found = tuple[Entry, dict[int, Entry]]
"""A crystal's entry, and by cell what it becomes when a unit's only origin is filled."""


class ThreatFinder:
    """The threats to one seat's crystals from the other seat's reserve.

    Each distinct threat is numbered in `numbers`, which several finders may share.
    """

    def __init__(
        self, board: BoardState, seat: int, reserve: tuple[str, ...], numbers: dict[Threat, int]
    ) -> None:
        self._board = board
        self._numbers = numbers
        self._empty = sum([1 << cell for cell in board.empty])
        self._healths: dict[int, int] = {}
        self._own: dict[int, int] = {}
        self._walls = 0
        for cell, crystal in enumerate(board.crystals):
            if crystal:
                self._healths[cell] = crystal.health
                if crystal.seat == seat and crystal.health:
                    self._own[cell] = crystal.health
                if board.rules.siege and crystal.is_wall:
                    self._walls |= 1 << cell
        self._high = sum([1 << cell for cell in board.high_ground])
        self._strikers = [
            (_origins(unit), unit.shot == "straight")
            for unit in [board.rules.units[name] for name in reserve]
        ]
        self._found: dict[tuple[int, int, int], _Found] = {}
        self._standing: dict[tuple[Hits, int], list[_Found]] = {}

    def now(self) -> ThreatMap:
        return tuple([entry for entry, _ in self._find_standing((), self._walls)])

    def after(self, unit: str, cell: int, hits: Hits) -> ThreatMap:
        """As `now`, once the seat has placed `unit` on `cell` and its strike has landed."""
        rules, walls = self._board.rules, self._walls
        if rules.siege:
            walls |= (unit == TOWER) << cell
            for target, damage in hits:
                walls |= (damage == self._healths[target]) << target
        if (standing := self._standing.get((hits, walls))) is None:
            standing = self._find_standing(hits, walls)
        placed = self._find(cell, rules.units[unit].health, walls)
        entries = [if_filled.get(cell, entry) for entry, if_filled in (*standing, placed)]
        return tuple([entry for entry in entries if entry[1]])

    def _find_standing(self, hits: Hits, walls: int) -> list[_Found]:
        """The threats to the crystals that are on the board already, and survive these hits."""
        damage, standing = dict(hits), []
        for cell, health in self._own.items():
            left = health - damage.get(cell, 0)
            if left and (found := self._find(cell, left, walls))[0][1]:
                standing.append(found)
        self._standing[hits, walls] = standing
        return standing

    def _find(self, target: int, health: int, walls: int) -> _Found:
        sheltered = _sheltered(target, walls) if walls else 0
        if found := self._found.get((target, health, sheltered)):
            return found
        empty, high = self._empty, self._high
        by_place: list[int] = []
        units = 0
        for origins, can_be_blocked in self._strikers:
            cells = 0
            if these := origins.get((target, health)):
                cells = (these[0] | these[1] & high) & (
                    empty & ~sheltered if can_be_blocked else empty
                )
                units |= bool(cells) << len(by_place)
            by_place.append(cells)
        number = self._numbers.setdefault(tuple(by_place), len(self._numbers)) if units else -1
        entry: Entry = GRID.names[target], units, number
        if_filled: dict[int, Entry] = {}
        for place, cells in enumerate(by_place):
            if cells.bit_count() == 1:
                name, left, _ = if_filled.get(only := cells.bit_length() - 1, entry)
                if_filled[only] = name, left & ~(1 << place), number
        found = self._found[target, health, sheltered] = entry, if_filled
        return found


@lru_cache(maxsize=64)
def _origins(unit: Unit) -> dict[tuple[int, int], list[int]]:
    """By a target's cell and health: the cells from which the unit breaks it in some facing, and
    those from which it does so if they are high ground.
    """
    origins: dict[tuple[int, int], list[int]] = {}
    for cell, facings in enumerate(reaches(unit.shot, unit.strikes)):
        for reach in facings:
            for target, damage, _ in reach:
                for health in range(1, damage + 2):
                    origins.setdefault((target, health), [0, 0])[health > damage] |= 1 << cell
    return origins


@lru_cache(maxsize=1024)
def _sheltered(target: int, walls: int) -> int:
    """The cells from which a straight shot at `target` would meet a wall."""
    return sum(origin for origin, between in _lines()[target] if between & walls)


@lru_cache(maxsize=1)
def _lines() -> list[list[tuple[int, int]]]:
    """By target: each cell whose straight shot at it crosses others, and the cells crossed."""
    # Turned eight ways, these strikes reach every offset that has a cell in between.
    far = tuple((right, ring, 1) for ring in (2, 3, 4) for right in range(ring))
    lines: list[list[tuple[int, int]]] = [[] for _ in range(CELLS)]
    for cell, facings in enumerate(reaches("straight", far)):
        for reach in facings:
            for target, _, between in reach:
                if between:
                    lines[target].append((1 << cell, sum(1 << each for each in between)))
    return lines
