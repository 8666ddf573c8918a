"""What a move is worth at once, and how exposed it leaves the mover's crystals."""

from functools import cache
from typing import Final, final

from stonetable.core.native import i64
from stonetable.games.bulwark.rules.geometry import CELLS, FULL, TOUCHING, Reach, reaches
from stonetable.games.bulwark.rules.notation import MOVES
from stonetable.games.bulwark.rules.plain import Field
from stonetable.games.bulwark.rules.units import Shot, Unit

BREAK_WORTH: Final = 4
_SAFE_HEALTH: Final = 5

Hits = list[tuple[int, int]]
"""Each cell that is hit, and the health that is left there."""


@final
class Appraisal:
    """One move, or all the facings of a unit on one cell that hit nothing."""

    __slots__ = ("cell", "hits", "merit", "moves", "unit", "worth")

    def __init__(
        self, moves: list[str], unit: Unit, cell: i64, hits: Hits, worth: i64, exposure: i64
    ) -> None:
        self.moves = moves
        self.unit = unit
        self.cell = cell
        self.hits = hits
        self.worth = worth
        """Damage, plus 4 for each crystal broken. Both count against the mover for its own."""
        self.merit = 4 * worth - exposure
        """The Marshal's measure."""


def worth_of(power: i64, health: i64) -> i64:
    """The worth of striking a living enemy crystal."""
    return power if power < health else health + BREAK_WORTH


def _exposure(health: i64, full: i64) -> i64:
    """What a crystal adds to the exposure, if it touches an empty cell."""
    if health <= 0 or health >= _SAFE_HEALTH:
        return 0
    return _SAFE_HEALTH - health + (1 if health < full else 0)


@final
class _Aim:
    """One placement, with its struck cells as a set, to tell at a glance that it hits nothing."""

    __slots__ = ("move", "reach", "struck")

    def __init__(self, move: str, reach: Reach) -> None:
        self.move = move
        self.reach = reach
        self.struck: i64 = sum([1 << target for target, _, _ in reach])


@cache
def _aims(name: str, shot: Shot, strikes: tuple[tuple[int, int, int], ...]) -> list[list[_Aim]]:
    """By cell and facing."""
    return [
        [_Aim(move, reach) for move, reach in zip(moves, facings, strict=False)]
        for moves, facings in zip(MOVES[name], reaches(shot, strikes), strict=True)
    ]


@final
class Survey:
    """The board from the side of the seat to move, laid out for judging many moves."""

    def __init__(self, field: Field, seat: int) -> None:
        self.rules = field.rules
        self.high_ground = field.high_ground
        self.healths = [0] * CELLS
        self.fulls = [0] * CELLS
        """The full health of each of the mover's living crystals, and 0 on other cells."""
        self.empty: i64 = FULL
        self.living: i64 = 0
        self.walls: i64 = 0
        """What blocks a straight shot: nothing, except in siege."""
        for cell, crystal in enumerate(field.crystals):
            if crystal is None:
                continue
            owner, unit, health, _ = crystal
            self.empty ^= 1 << cell
            self.healths[cell] = health
            if health:
                self.living |= 1 << cell
                if owner == seat:
                    self.fulls[cell] = self.rules.units[unit].health
            if self.rules.siege and crystal.is_wall:
                self.walls |= 1 << cell

    def appraise(self, hand: tuple[str, ...]) -> list[Appraisal]:
        """Every legal move."""
        standing = self._exposures_by_cell()
        appraisals = []
        for name in dict.fromkeys(hand):
            unit = self.rules.units[name]
            aims = _aims(name, unit.shot, unit.strikes)
            newcomer = _exposure(unit.health, unit.health)
            for cell, others in standing.items():
                exposure = others + (newcomer if self.empty & TOUCHING[cell] else 0)
                idle = []
                for aim in aims[cell]:
                    if aim.struck & self.living:
                        appraisal = self._strike(aim, unit, cell, exposure)
                        if appraisal.hits:
                            appraisals.append(appraisal)
                            continue
                    idle.append(aim.move)
                if idle:
                    appraisals.append(Appraisal(idle, unit, cell, [], 0, exposure))
        return appraisals

    def _exposures_by_cell(self) -> dict[int, int]:
        """For each empty cell, the exposure of the mover's crystals once that cell is filled."""
        total = 0
        sheltered = [0] * CELLS
        for cell, full in enumerate(self.fulls):
            gaps: int = self.empty & TOUCHING[cell]
            if full and gaps:
                exposure: int = _exposure(self.healths[cell], full)
                total += exposure
                if not gaps & gaps - 1:
                    sheltered[gaps.bit_length() - 1] += exposure
        return {cell: total - sheltered[cell] for cell in range(CELLS) if self.empty >> cell & 1}

    def _strike(self, aim: _Aim, unit: Unit, cell: int, exposure: i64) -> Appraisal:
        hits: Hits = []
        worth: i64 = 0
        for target, damage, between in aim.reach:
            health = self.healths[target]
            if not health or (self.walls and any(self.walls >> wall & 1 for wall in between)):
                continue
            power = damage + 1 if cell in self.high_ground else damage
            left = health - power if power < health else 0
            hits.append((target, left))
            full = self.fulls[target]
            if not full:
                worth += worth_of(power, health)
                continue
            worth -= worth_of(power, health)
            if TOUCHING[target] & (self.empty ^ 1 << cell):
                exposure += _exposure(left, full) - _exposure(health, full)
        return Appraisal([aim.move], unit, cell, hits, worth, exposure)
