"""Compares house rules with the standard ones, by playing each deal under both.

Much of a game's result is the luck of its deal. That cancels within a pair, so the interval of a
difference is usually narrower than the two figures' own intervals suggest.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import reduce
from itertools import combinations_with_replacement
from math import hypot, sqrt
from typing import NamedTuple

from stonetable.core.errors import StonetableError, quote
from stonetable.core.interfaces.balance import GAMES_ROW, Counts
from stonetable.core.position import Position
from stonetable.games import GAMES
from stonetable.selfplay.balance import play_deal
from stonetable.selfplay.estimates import Estimate, Z, t_correction

_PRODUCTS = list(combinations_with_replacement(range(4), 2))
SUMS = 1 + 4 + len(_PRODUCTS)
_MOST_SUM = 10**12


class Difference(NamedTuple):
    old: float
    new: float
    change: Estimate
    """`new` minus `old`, with its paired 95% interval."""

    @property
    def is_clear(self) -> bool:
        """Whether the interval leaves out 0."""
        interval = self.change.interval
        return interval is not None and (interval[0] > 0 or interval[1] < 0)


class PairedRatio(NamedTuple):
    """Sums for the difference of two ratios, such as breaks per placement. A deal is one sample."""

    sums: tuple[int, ...] = (0,) * SUMS
    """The deals; the old amount and occasions, and the new; and each product of two of those."""

    @classmethod
    def of_deal(cls, old: tuple[int, int], new: tuple[int, int]) -> "PairedRatio":
        values = (*old, *new)
        return cls((1, *values, *(values[i] * values[j] for i, j in _PRODUCTS)))

    def plus(self, other: "PairedRatio") -> "PairedRatio":
        return PairedRatio(tuple(map(int.__add__, self.sums, other.sums)))

    def difference(self) -> Difference | None:
        """None if there was no occasion under one of the rule sets."""
        deals, old_x, old_y, new_x, new_y, *products = self.sums
        if not (old_y and new_y):
            return None
        old, new = old_x / old_y, new_x / new_y
        change = new - old
        if deals < 2:
            return Difference(old, new, Estimate(change, None))
        # The delta method: a deal's influence on the difference is this weighting of its values.
        weights = (-1 / old_y, old / old_y, 1 / new_y, -new / new_y)
        squares = sum(
            weights[i] * weights[j] * product * (1 if i == j else 2)
            for (i, j), product in zip(_PRODUCTS, products, strict=True)
        )
        error = sqrt(max(0.0, squares) * deals / (deals - 1))
        # As in `Ratio.estimate`, the second term allows for a change too rare to have been seen.
        half_width = hypot(Z * t_correction(deals) * error, Z * Z / min(old_y, new_y))
        return Difference(old, new, Estimate(change, (change - half_width, change + half_width)))


class Comparison(NamedTuple):
    """Running totals, by row and column. Their size does not grow with the number of deals."""

    cells: Mapping[tuple[str, str], PairedRatio] = {}

    @classmethod
    def of_deal(cls, old: Counts, new: Counts) -> "Comparison":
        """From `measure` of one deal's game under the standard rules, and under the others."""
        return cls(
            {
                key: PairedRatio.of_deal(old.get(key, (0, 0)), new.get(key, (0, 0)))
                for key in old | new
            }
        )

    @classmethod
    def from_json(cls, document: Mapping[str, list[int]]) -> "Comparison":
        """Read what `to_json` wrote. It may have been through a browser, so it is checked."""
        cells = {}
        for key, sums in document.items():
            row, _, column = key.rpartition(".")
            is_sized = len(sums) == SUMS and max(map(abs, sums)) <= _MOST_SUM
            if not is_sized or min(sums[0], sums[2], sums[4]) < 0:
                raise StonetableError(f"The totals so far are damaged at {quote(key)}.")
            cells[row, column] = PairedRatio(tuple(sums))
        return cls(cells)

    def to_json(self) -> dict[str, list[int]]:
        return {f"{row}.{column}": list(each.sums) for (row, column), each in self.cells.items()}

    @property
    def deals(self) -> int:
        return self.cells.get((GAMES_ROW, "first"), PairedRatio()).sums[0]

    def plus(self, other: "Comparison") -> "Comparison":
        cells = dict(self.cells)
        for key, ratio in other.cells.items():
            cells[key] = cells[key].plus(ratio) if key in cells else ratio
        return Comparison(cells)

    def difference(self, row: str, column: str) -> Difference | None:
        return self.cells.get((row, column), PairedRatio()).difference()


def measure(end: Position) -> Counts:
    """All that is compared of a finished game."""
    outcome = end.outcome()
    assert outcome is not None
    lead = end.score[0] - end.score[1]
    figures = {
        "first": outcome.winner == 0,
        "second": outcome.winner == 1,
        "draws": outcome.winner is None,
        "level": lead == 0,
        "lead": lead,
        "margin": abs(lead),
        "points": sum(end.score),
    }
    counts = {(GAMES_ROW, column): (int(value), 1) for column, value in figures.items()}
    return counts | GAMES[end.game].balance_spec.breakdown.tally(end)


@dataclass(frozen=True)
class Compare:
    """A job that plays each numbered deal under the standard rules and under `rules`."""

    game: str
    variant: str
    rules: object
    seed: int
    opponent: str | None = None
    """Who plays both seats. By default, the player in the game's balance spec."""

    def __call__(self, numbers: range) -> Comparison:
        game = GAMES[self.game]
        player = game.opponent(self.opponent or game.balance_spec.player)
        variants = game.variant(self.variant), game.variant(self.variant, self.rules)

        def compared(number: int) -> Comparison:
            old, new = (measure(play_deal(each, player, self.seed, number)) for each in variants)
            return Comparison.of_deal(old, new)

        return reduce(Comparison.plus, map(compared, numbers), Comparison())
