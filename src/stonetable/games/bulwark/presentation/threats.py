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


class ThreatFinder:
    """The threats to one seat's crystals from the other seat's reserve."""

    def __init__(self, board: BoardState, seat: int, reserve: tuple[str, ...]) -> None:
        self._board = board
        self._empty = sum(1 << cell for cell in board.empty)
        self._high = sum(1 << cell for cell in board.high_ground)
        crystals = {cell: crystal for cell, crystal in enumerate(board.crystals) if crystal}
        self._healths = {cell: crystal.health for cell, crystal in crystals.items()}
        self._own = [cell for cell, each in crystals.items() if each.seat == seat and each.health]
        self._walls = sum(1 << cell for cell, crystal in crystals.items() if crystal.is_wall)
        self._strikers = [
            (_origins(unit), board.rules.siege and unit.shot == "straight")
            for unit in (board.rules.units[name] for name in reserve)
        ]
        self._found: dict[tuple[int, int, int], tuple[Threat, int]] = {}

    def now(self) -> dict[str, Threat]:
        """By cell: what could break the crystal there. Safe crystals are left out."""
        return self._threats({cell: self._healths[cell] for cell in self._own}, self._walls, 0)

    def after(self, unit: str, cell: int, hits: Hits) -> dict[str, Threat]:
        """As `now`, once the seat has placed `unit` on `cell` and its strike has landed."""
        healths = {own: self._healths[own] for own in self._own}
        healths[cell] = self._board.rules.units[unit].health
        walls = self._walls | (unit == TOWER) << cell
        for target, damage in hits:
            if damage == self._healths[target]:
                walls |= 1 << target
                healths.pop(target, None)
            elif target in healths:
                healths[target] -= damage
        return self._threats(healths, walls, 1 << cell)

    def _threats(self, healths: dict[int, int], walls: int, filled: int) -> dict[str, Threat]:
        threats = {}
        for target, health in healths.items():
            key = (target, health, _sheltered(target, walls) if self._board.rules.siege else 0)
            threat, all_origins = self._found.get(key) or self._find(*key)
            if all_origins & ~filled:
                threats[GRID.names[target]] = threat
        return threats

    def _find(self, target: int, health: int, sheltered: int) -> tuple[Threat, int]:
        """The threat to a crystal, and the union of its cells."""
        by_place, all_origins = [], 0
        for origins, can_be_blocked in self._strikers:
            cells = 0
            for damage, these in origins[target].items():
                if damage + 1 >= health:
                    cells |= these if damage >= health else these & self._high
            cells &= self._empty & ~sheltered if can_be_blocked else self._empty
            by_place.append(cells)
            all_origins |= cells
        found = self._found[target, health, sheltered] = tuple(by_place), all_origins
        return found


@lru_cache(maxsize=64)
def _origins(unit: Unit) -> list[dict[int, int]]:
    """By target cell and damage: the cells from which the unit deals it, in some facing."""
    origins: list[dict[int, int]] = [{} for _ in range(CELLS)]
    for cell, facings in enumerate(reaches(unit.shot, unit.strikes)):
        for reach in facings:
            for target, damage, _ in reach:
                origins[target][damage] = origins[target].get(damage, 0) | 1 << cell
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
