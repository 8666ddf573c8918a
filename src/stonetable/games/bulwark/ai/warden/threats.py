"""Finds the worth of the other seat's best replies, for the Warden.

The worths of all possible replies are packed into one big integer, with one byte for each distinct
placement. Each crystal adds the worth of striking it to the byte of every placement that reaches
it, so when one crystal changes, a single addition updates every reply.
"""

from functools import lru_cache
from typing import Final, final

from stonetable.games.bulwark.ai.warden.scorer import BREAK_WORTH, MoveScorer, ScoredMove, worth_of
from stonetable.games.bulwark.rules.geometry import CELLS
from stonetable.games.bulwark.rules.ruleset import RuleSet
from stonetable.games.bulwark.rules.units import TOWER

_ZERO: Final = 128
"""The byte for a worth of 0. Placements on occupied cells are masked to 0, below any worth."""


@final
class _Tables:
    """The packed tables for one rule set and one layout of the high ground."""

    def __init__(self, rules: RuleSet, high_ground: tuple[int, ...]) -> None:
        self.size = 0
        self.spans: dict[str, tuple[int, int, int]] = {}
        """By unit: where its bytes start and end, and the largest value that one can have."""
        by_cell: list[list[int]] = [[] for _ in range(CELLS)]
        by_power: list[dict[int, list[int]]] = [{} for _ in range(CELLS)]
        behind: list[dict[int, list[int]]] = [{} for _ in range(CELLS)]
        for name, unit in rules.units.items():
            start = self.size
            for cell, facings in enumerate(rules.reaches[name]):
                bonus = int(cell in high_ground)
                for reach in dict.fromkeys(facings):
                    index = self.size
                    self.size += 1
                    by_cell[cell].append(index)
                    for target, damage, between in reach:
                        by_power[target].setdefault(damage + bonus, []).append(index)
                        for wall in between if rules.siege else ():
                            behind[wall].setdefault(target, []).append(index)
            most = sum([damage + int(rules.siege) + BREAK_WORTH for _, _, damage in unit.strikes])
            self.spans[name] = (start, self.size, _ZERO + most)

        self.all_zero = self._pack(list(range(self.size)), _ZERO)
        self.cell_masks = [self._pack(indexes, 0xFF) for indexes in by_cell]
        self.wall_masks = [
            {target: self._pack(indexes, 0xFF) for target, indexes in targets.items()}
            for targets in behind
        ]
        """By wall and target: a mask of the placements whose shot at the target the wall stops."""
        strongest = max([unit.health for unit in rules.units.values()])
        self.worths = [self._worths(powers, strongest) for powers in by_power]
        """By target and health: what a crystal there adds to each placement's worth."""

    def _worths(self, powers: dict[int, list[int]], strongest: int) -> list[int]:
        worths = [0] * (strongest + 1)
        for power, indexes in powers.items():
            ones = self._pack(indexes, 1)
            for health in range(1, strongest + 1):
                worths[health] += ones * int(worth_of(power, health))
        return worths

    def _pack(self, indexes: list[int], value: int) -> int:
        packed = bytearray(self.size)
        for index in indexes:
            packed[index] = value
        return int.from_bytes(packed, "little")


@lru_cache(maxsize=32)  # Siege has 12 layouts of high ground, and a lab report two rule sets.
def _tables(rules: RuleSet, high_ground: tuple[int, ...]) -> _Tables:
    return _Tables(rules, high_ground)


@final
class Threats:
    """What the other seat's reserve could strike, after any one move by the seat to move."""

    def __init__(self, scorer: MoveScorer, reserve: tuple[str, ...]) -> None:
        self._scorer = scorer
        self._tables = tables = _tables(scorer.rules, scorer.high_ground)
        self._spans = [tables.spans[unit] for unit in reserve]
        self._free = (1 << 8 * tables.size) - 1
        self._blocked: dict[int, int] = {}
        """By target: a mask of the placements whose shot at it a wall stops."""
        for cell in range(CELLS):
            if not scorer.empty >> cell & 1:
                self._free ^= tables.cell_masks[cell]
            if scorer.walls >> cell & 1:
                for target, mask in tables.wall_masks[cell].items():
                    self._blocked[target] = self._blocked.get(target, 0) | mask
        self._total = tables.all_zero
        self._contributions = [0] * CELLS
        for cell, health in enumerate(scorer.healths):
            if health:
                self._contributions[cell] = added = self._contribution(cell, health, self._blocked)
                self._total = (
                    self._total + added if scorer.full_healths[cell] else self._total - added
                )

    def _contribution(self, cell: int, health: int, blocked: dict[int, int]) -> int:
        """What a crystal with that health on that cell adds to each placement's worth."""
        worths = self._tables.worths[cell][health]
        return worths ^ (worths & blocked[cell]) if cell in blocked else worths

    def best_after(self, move: ScoredMove) -> list[int]:
        """The worth of each unit's best strike, once `move` is played."""
        tables, cell = self._tables, move.cell
        changes, blocked = move.hits, self._blocked
        if self._scorer.rules.siege:
            changes, blocked = self._behind_new_walls(move)
        total = self._total + self._contribution(cell, move.unit.health, blocked)
        for target, health in changes:
            before = self._contributions[target]
            gain = self._contribution(target, health, blocked) - before
            total = total + gain if self._scorer.full_healths[target] else total - gain
        values = (total & (self._free ^ tables.cell_masks[cell])).to_bytes(tables.size, "little")

        best = []
        for start, end, value in self._spans:
            own = values[start:end]
            # Searching for each value from the top down is faster than `max`.
            while value not in own:
                value -= 1
            best.append(value - _ZERO)
        return best

    def _behind_new_walls(self, move: ScoredMove) -> tuple[list[tuple[int, int]], dict[int, int]]:
        """The crystals that the move hits or shelters with a new wall, and the updated masks."""
        walls = [target for target, health in move.hits if not health]
        if move.unit.name == TOWER:
            walls.append(move.cell)
        if not walls:
            return move.hits, self._blocked
        changes, blocked, healths = dict(move.hits), dict(self._blocked), self._scorer.healths
        for wall in walls:
            for target, mask in self._tables.wall_masks[wall].items():
                if healths[target] or target == move.cell:
                    blocked[target] = blocked.get(target, 0) | mask
                if healths[target]:
                    changes.setdefault(target, healths[target])
        return list(changes.items()), blocked
