"""Rollout policies: players that look only at their own move, and so are very fast.

A policy scores all of a unit's placements at once. The scores are packed into one big integer, with
one byte for each cell and facing, and each living crystal adds one precomputed table entry to it.
"""

from functools import lru_cache
from typing import Final, NamedTuple

from stonetable.games.bulwark.rules.geometry import CELLS, FACINGS, GRID
from stonetable.games.bulwark.rules.ruleset import RuleSet

BYTES_PER_UNIT: Final = CELLS * len(FACINGS)
_ZERO: Final = 128
"""The score of a placement that is neither good nor bad."""
MOST_NOISE: Final = 7
"""The most that a rollout adds to a score, to vary its replies."""
_MOST_SWING: Final = 255 - _ZERO - MOST_NOISE
"""How far from `_ZERO` a score may be. Any further, and it could spill into the next byte."""


class RolloutPolicy(NamedTuple):
    crystal_values: tuple[int, ...]
    """What a crystal is worth to its owner, by its health."""
    unit_bonuses: tuple[int, ...]
    """A bonus for playing each unit now rather than later, in the order of the unit table."""
    edge_bonus: int
    """A bonus for each edge of the board that the new crystal stands on."""


GREEDY: Final = RolloutPolicy(
    crystal_values=(0, 15, 18, 21, 24, 27, 30, 33, 36, 39),
    unit_bonuses=(0, 0, -2, -1, -2, 0, -1, -2, -3, -1, -2, -2, -2, 0),
    edge_bonus=0,
)
"""Plays much like the Marshal."""

PATIENT: Final = RolloutPolicy(
    crystal_values=(0, 10, 12, 16, 22, 28, 32, 35, 38, 42),
    unit_bonuses=(-12, -14, -10, -16, -18, 3, -12, -10, -13, -8, -5, -7, 0, 14),
    edge_bonus=3,
)
"""Saves its best strikers for a full board, and keeps to the edges. Tuned by self-play."""

ENDGAME: Final = RolloutPolicy(
    crystal_values=(0, *range(20, 29)), unit_bonuses=(0,) * 14, edge_bonus=0
)
"""For the last moves, when damage that breaks nothing matters only to the tie-break."""


def fitted(policy: RolloutPolicy, rules: RuleSet) -> RolloutPolicy:
    """The policy with a value for every health in `rules`, and scaled down until scores fit a byte.

    The standard rules need neither change.

    >>> from stonetable.games.bulwark.rules.ruleset import SIEGE
    >>> all(fitted(policy, SIEGE) == policy for policy in (GREEDY, PATIENT, ENDGAME))
    True
    """
    values = list(policy.crystal_values)
    while len(values) <= max([unit.health for unit in rules.unit_table]):
        values.append(2 * values[-1] - values[-2])
    percent = 100
    while True:
        scaled = RolloutPolicy(
            tuple([value * percent // 100 for value in values]),
            tuple([bonus * percent // 100 for bonus in policy.unit_bonuses]),
            policy.edge_bonus * percent // 100,
        )
        if _swing(scaled, rules) <= _MOST_SWING:
            return scaled
        percent -= 5


def _swing(policy: RolloutPolicy, rules: RuleSet) -> int:
    """A bound on how far from `_ZERO` any placement can score."""
    values, swings = policy.crystal_values, []
    for unit, bonus in zip(rules.unit_table, policy.unit_bonuses, strict=True):
        swing = abs(bonus) + 2 * policy.edge_bonus
        for _, _, damage in unit.strikes:
            power = damage + rules.siege
            swing += max([_gain(values, health, power) for health in range(len(values))])
        swings.append(swing)
    return max(swings)


def _gain(values: tuple[int, ...], health: int, power: int) -> int:
    """The value that a strike takes from a crystal."""
    return values[health] - values[max(health - power, 0)]


class UnitTable(NamedTuple):
    """One policy's packed scores for one unit's placements."""

    base: int
    """The scores on an empty board."""
    gains: list[list[int]]
    """By cell and health: what an enemy crystal adds. A negative health gives the negated entry."""


PolicyTables = dict[str, UnitTable]
"""One policy's table for each unit."""


def on_cell(cell: int, value: int) -> int:
    """Packed scores with `value` in the byte of each facing on `cell`, and 0 elsewhere."""
    return value * 0x0101010101010101 << 64 * cell


@lru_cache(maxsize=12)
def policy_tables(
    policy: RolloutPolicy, rules: RuleSet, high_ground: tuple[int, ...]
) -> PolicyTables:
    policy = fitted(policy, rules)
    edges = sum([on_cell(cell, _ZERO + policy.edge_bonus * _edges(cell)) for cell in range(CELLS)])
    every = sum([on_cell(cell, 1) for cell in range(CELLS)])
    table = {}
    for unit, bonus in zip(rules.units, policy.unit_bonuses, strict=True):
        struck: list[dict[int, int]] = [{} for _ in range(CELLS)]
        for cell, facings in enumerate(rules.reaches[unit]):
            for facing, reach in enumerate(facings):
                for target, damage, _ in reach:
                    power, index = damage + (cell in high_ground), 8 * cell + facing
                    struck[target][power] = struck[target].get(power, 0) | 1 << 8 * index
        gains = [_gains(policy.crystal_values, placements) for placements in struck]
        table[unit] = UnitTable(edges + bonus * every, gains)
    return table


def _edges(cell: int) -> int:
    return sum([line in (0, GRID.size - 1) for line in divmod(cell, GRID.size)])


def _gains(values: tuple[int, ...], placements_by_power: dict[int, int]) -> list[int]:
    gains = [0] * len(values)
    for power, placements in placements_by_power.items():
        for health in range(len(values)):
            gains[health] += placements * _gain(values, health, power)
    return gains + [-gain for gain in gains[:0:-1]]


@lru_cache(maxsize=12)
def unblocked_masks(rules: RuleSet) -> list[dict[int, int]]:
    """By wall and target: a mask of the placements whose straight shots the wall does not stop."""
    everywhere = (1 << 8 * BYTES_PER_UNIT) - 1
    masks: list[dict[int, int]] = [{} for _ in range(CELLS)]
    for by_cell in rules.reaches.values():
        for cell, facings in enumerate(by_cell):
            for target, _, between in [strike for reach in facings for strike in reach]:
                for wall in between:
                    masks[wall][target] = masks[wall].get(target, everywhere) & ~on_cell(cell, 255)
    return masks
