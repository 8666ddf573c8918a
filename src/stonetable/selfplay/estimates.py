"""Estimates with 95% intervals.

They are made from sums of whole numbers, so the order in which games come in changes nothing.
"""

from math import hypot, inf, sqrt
from statistics import NormalDist
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    interval: tuple[float, float] | None
    """None when one game is all that there is to go by."""


def widening(samples: int) -> float:
    """About Student's t over z: the price of taking the variance from the samples themselves."""
    return 1 + (Z * Z + 1) / (4 * max(1, samples - 1))


def wilson(mean: float, trials: float) -> tuple[float, float]:
    """Wilson's score interval, which stays honest near 0 and 1."""
    pull = Z * Z / trials
    centre = (mean + pull / 2) / (1 + pull)
    reach = sqrt(pull * mean * (1 - mean) + pull * pull / 4) / (1 + pull)
    return max(0.0, min(mean, centre - reach)), min(1.0, max(mean, centre + reach))


def share(count: int, games: int) -> Estimate:
    return Estimate(count / games, wilson(count / games, games))


class Ratio(NamedTuple):
    """An amount per occasion, summed over games: x is a game's amount, and y its occasions.

    Occasions within a game are not independent, so the interval takes the game as its unit.
    """

    games: int = 0
    x: int = 0
    y: int = 0
    xx: int = 0
    xy: int = 0
    yy: int = 0

    @classmethod
    def of_game(cls, x: int, y: int) -> "Ratio":
        return cls(1, x, y, x * x, x * y, y * y)

    @classmethod
    def of_values(cls, counts: list[tuple[int, int]]) -> "Ratio":
        """A plain mean, from each value and the number of games that had it."""
        games = sum(n for _, n in counts)
        total = sum(n * value for value, n in counts)
        return cls(games, total, games, sum(n * value**2 for value, n in counts), total, games)

    def plus(self, other: "Ratio") -> "Ratio":
        return Ratio(*map(int.__add__, self, other))

    def estimate(self, least: float = -inf, most: float = inf) -> Estimate:
        """The interval stops at the `least` and the `most` that the amount can be."""
        games, x, y, xx, xy, yy = self
        if games < 2:
            return Estimate(x / y, None)
        # The delta method. These are the games' squared residuals, times y squared.
        residuals = xx * y * y - 2 * xy * x * y + yy * x * x
        error = sqrt(residuals * games / (games - 1)) / (y * y)
        # The games' spread says too little of what is rare, and nothing of what they all lack.
        # Wilson's interval allows z squared for that, and so does this.
        reach = hypot(Z * widening(games) * error, Z * Z / y)
        return Estimate(x / y, (max(least, x / y - reach), min(most, x / y + reach)))
