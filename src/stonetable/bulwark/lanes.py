"""The worth of every strike at once, for the Warden's look at the reply.

Each (unit, cell, facing) has one byte-wide lane of one big integer. A crystal adds its worth to
every lane that reaches it, so a change to one crystal is one addition.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from stonetable.bulwark.appraisal import BREAK_WORTH, worth_of
from stonetable.bulwark.geometry import CELLS, FACINGS, GRID, reaches
from stonetable.bulwark.notation import PLACEMENTS
from stonetable.bulwark.rules import Field, Rules, Turn
from stonetable.bulwark.units import TOWER

_ZERO: Final = 128
"""A lane's value for a worth of 0. The lanes of occupied cells are cleared, to lie below all."""
_PER_CELL: Final = len(FACINGS)
_PER_UNIT: Final = CELLS * _PER_CELL


class _Lanes:
    """The tables for one set of rules and one lie of the high ground."""

    def __init__(self, rules: Rules, high_ground: tuple[int, ...]) -> None:
        self.size = len(rules.units) * _PER_UNIT
        self.level = self._pack(range(self.size), _ZERO)
        self.starts = {name: index * _PER_UNIT for index, name in enumerate(rules.units)}
        self.ceilings = {
            name: _ZERO + sum(damage + rules.siege + BREAK_WORTH for _, _, damage in unit.strikes)
            for name, unit in rules.units.items()
        }
        self.standing_on = [
            self._pack(
                (
                    start + cell * _PER_CELL + facing
                    for start in self.starts.values()
                    for facing in range(_PER_CELL)
                ),
                0xFF,
            )
            for cell in range(CELLS)
        ]

        by_power: list[dict[int, list[int]]] = [{} for _ in range(CELLS)]
        behind: list[dict[int, list[int]]] = [{} for _ in range(CELLS)]
        for name, unit in rules.units.items():
            for cell, facings in enumerate(reaches(unit.shot, unit.strikes)):
                for facing, reach in enumerate(facings):
                    lane = self.starts[name] + cell * _PER_CELL + facing
                    for target, damage, between in reach:
                        by_power[target].setdefault(damage + (cell in high_ground), []).append(lane)
                        for wall in between if rules.siege else ():
                            behind[wall].setdefault(target, []).append(lane)

        self.shadows = [
            {target: self._pack(lanes, 0xFF) for target, lanes in targets.items()}
            for targets in behind
        ]
        """By wall and target: the lanes that the wall keeps from the target."""
        healths = range(1, max(unit.health for unit in rules.units.values()) + 1)
        self.worths: list[list[int]] = []
        """By target and health: what a crystal there adds to each lane."""
        for powers in by_power:
            ones = [(power, self._pack(lanes, 1)) for power, lanes in powers.items()]
            self.worths.append(
                [0]
                + [sum(worth_of(power, health) * one for power, one in ones) for health in healths]
            )

    def _pack(self, lanes: Iterable[int], value: int) -> int:
        packed = bytearray(self.size)
        for lane in lanes:
            packed[lane] = value
        return int.from_bytes(packed, "little")


@lru_cache(maxsize=16)
def _lanes(rules: Rules, high_ground: tuple[int, ...]) -> _Lanes:
    return _Lanes(rules, high_ground)


class Threats:
    """What `seat` could strike next, after any one move by the other seat."""

    def __init__(self, field: Field, seat: int) -> None:
        self._lanes = lanes = _lanes(field.rules, field.high_ground)
        self._units = field.rules.units
        self._healths = [0] * CELLS
        self._signs = [1] * CELLS
        self._hidden: dict[int, int] = {}
        self._free = (1 << 8 * lanes.size) - 1
        for cell, crystal in enumerate(field.crystals):
            if crystal is not None:
                self._free ^= lanes.standing_on[cell]
                self._healths[cell] = crystal.health
                self._signs[cell] = -1 if crystal.seat == seat else 1
                if crystal.is_wall:
                    for target, shadow in lanes.shadows[cell].items():
                        self._hidden[target] = self._hidden.get(target, 0) | shadow
        self._parts = [self._part(cell, self._healths[cell], self._hidden) for cell in range(CELLS)]
        self._total = lanes.level + sum(self._parts)

    def _part(self, cell: int, health: int, hidden: dict[int, int]) -> int:
        worths = self._lanes.worths[cell][health]
        if cell in hidden:
            worths ^= worths & hidden[cell]
        return worths if self._signs[cell] > 0 else -worths

    def best_after(self, turn: Turn, units: Iterable[str]) -> list[int]:
        """The worth of each unit's best strike, once `turn` is played."""
        lanes = self._lanes
        placed, cell, _ = PLACEMENTS[turn.move]
        healths = {cell: self._units[placed].health}
        walls = [cell] if placed == TOWER else []
        for name, damage in turn.hits.items():
            target = GRID.numbers[name]
            healths[target] = self._healths[target] - damage
            if healths[target] == 0:
                walls.append(target)

        hidden = dict(self._hidden)
        for wall in walls:
            for target, shadow in lanes.shadows[wall].items():
                if healths.get(target, self._healths[target]):
                    hidden[target] = hidden.get(target, 0) | shadow
                    healths.setdefault(target, self._healths[target])

        total = self._total
        for target, health in healths.items():
            total += self._part(target, health, hidden) - self._parts[target]
        values = (total & (self._free ^ lanes.standing_on[cell])).to_bytes(lanes.size, "little")

        best = []
        for unit in units:
            start, value = lanes.starts[unit], lanes.ceilings[unit]
            own = values[start : start + _PER_UNIT]
            # Searching for each value from the top down is faster than `max`.
            while value not in own:
                value -= 1
            best.append(value - _ZERO)
        return best
