"""The worth of every strike at once, for the Warden's look at the reply.

Each distinct (unit, cell, reach) has one byte-wide lane of one big integer. A crystal adds its
worth to every lane that reaches it, so a change to one crystal is one addition.
"""

from functools import lru_cache
from typing import Final, final

from stonetable.games.bulwark.ai.appraisal import BREAK_WORTH, Appraisal, Survey, worth_of
from stonetable.games.bulwark.rules.geometry import CELLS
from stonetable.games.bulwark.rules.plain import Rules
from stonetable.games.bulwark.rules.units import TOWER

_ZERO: Final = 128
"""A lane's value for a worth of 0. The lanes of occupied cells are cleared, to lie below all."""


@final
class _Lanes:
    """The tables for one set of rules and one lie of the high ground."""

    def __init__(self, rules: Rules, high_ground: tuple[int, ...]) -> None:
        self.size = 0
        self.spans: dict[str, tuple[int, int, int]] = {}
        """By unit: where its lanes start and end, and the most that one of them can hold."""
        standing: list[list[int]] = [[] for _ in range(CELLS)]
        by_power: list[dict[int, list[int]]] = [{} for _ in range(CELLS)]
        behind: list[dict[int, list[int]]] = [{} for _ in range(CELLS)]
        for name, unit in rules.units.items():
            start = self.size
            for cell, facings in enumerate(rules.reaches[name]):
                bonus = int(cell in high_ground)
                for reach in dict.fromkeys(facings):
                    lane = self.size
                    self.size += 1
                    standing[cell].append(lane)
                    for target, damage, between in reach:
                        by_power[target].setdefault(damage + bonus, []).append(lane)
                        for wall in between if rules.siege else ():
                            behind[wall].setdefault(target, []).append(lane)
            most = sum([damage + int(rules.siege) + BREAK_WORTH for _, _, damage in unit.strikes])
            self.spans[name] = (start, self.size, _ZERO + most)

        self.level = self._pack(list(range(self.size)), _ZERO)
        self.standing_on = [self._pack(lanes, 0xFF) for lanes in standing]
        self.shadows = [
            {target: self._pack(lanes, 0xFF) for target, lanes in targets.items()}
            for targets in behind
        ]
        """By wall and target: the lanes that the wall keeps from the target."""
        strongest = max([unit.health for unit in rules.units.values()])
        self.worths = [self._worths(powers, strongest) for powers in by_power]
        """By target and health: what a crystal there adds to each lane."""

    def _worths(self, powers: dict[int, list[int]], strongest: int) -> list[int]:
        worths = [0] * (strongest + 1)
        for power, lanes in powers.items():
            ones = self._pack(lanes, 1)
            for health in range(1, strongest + 1):
                worths[health] += ones * int(worth_of(power, health))
        return worths

    def _pack(self, lanes: list[int], value: int) -> int:
        packed = bytearray(self.size)
        for lane in lanes:
            packed[lane] = value
        return int.from_bytes(packed, "little")


@lru_cache(maxsize=32)  # Siege has 12 lies of the high ground, and a report two sets of rules.
def _lanes(rules: Rules, high_ground: tuple[int, ...]) -> _Lanes:
    return _Lanes(rules, high_ground)


@final
class Threats:
    """What the other seat's reserve could strike, after any one move by the seat to move."""

    def __init__(self, survey: Survey, reserve: tuple[str, ...]) -> None:
        self._survey = survey
        self._lanes = lanes = _lanes(survey.rules, survey.high_ground)
        self._spans = [lanes.spans[unit] for unit in reserve]
        self._free = (1 << 8 * lanes.size) - 1
        self._hidden: dict[int, int] = {}
        """By target: the lanes that walls keep from it."""
        for cell in range(CELLS):
            if not survey.empty >> cell & 1:
                self._free ^= lanes.standing_on[cell]
            if survey.walls >> cell & 1:
                for target, shadow in lanes.shadows[cell].items():
                    self._hidden[target] = self._hidden.get(target, 0) | shadow
        self._total = lanes.level
        self._parts = [0] * CELLS
        for cell, health in enumerate(survey.healths):
            if health:
                self._parts[cell] = part = self._part(cell, health, self._hidden)
                self._total = self._total + part if survey.fulls[cell] else self._total - part

    def _part(self, cell: int, health: int, hidden: dict[int, int]) -> int:
        """The worth, to each lane, of striking a crystal with that health on that cell."""
        worths = self._lanes.worths[cell][health]
        return worths ^ (worths & hidden[cell]) if cell in hidden else worths

    def best_after(self, move: Appraisal) -> list[int]:
        """The worth of each unit's best strike, once `move` is played."""
        lanes, cell = self._lanes, move.cell
        changes, hidden = move.hits, self._hidden
        if self._survey.rules.siege:
            changes, hidden = self._behind_new_walls(move)
        total = self._total + self._part(cell, move.unit.health, hidden)
        for target, health in changes:
            before = self._parts[target]
            gain = self._part(target, health, hidden) - before
            total = total + gain if self._survey.fulls[target] else total - gain
        values = (total & (self._free ^ lanes.standing_on[cell])).to_bytes(lanes.size, "little")

        best = []
        for start, end, value in self._spans:
            own = values[start:end]
            # Searching for each value from the top down is faster than `max`.
            while value not in own:
                value -= 1
            best.append(value - _ZERO)
        return best

    def _behind_new_walls(self, move: Appraisal) -> tuple[list[tuple[int, int]], dict[int, int]]:
        """The move's hits plus the crystals that its walls shelter, and what is hidden then."""
        walls = [target for target, health in move.hits if not health]
        if move.unit.name == TOWER:
            walls.append(move.cell)
        if not walls:
            return move.hits, self._hidden
        changes, hidden, healths = dict(move.hits), dict(self._hidden), self._survey.healths
        for wall in walls:
            for target, shadow in self._lanes.shadows[wall].items():
                if healths[target] or target == move.cell:
                    hidden[target] = hidden.get(target, 0) | shadow
                if healths[target]:
                    changes.setdefault(target, healths[target])
        return list(changes.items()), hidden
