"""Estimates with 95% intervals.

They are computed from integer sums, so the order of the games does not affect them.
"""

from math import hypot, inf, sqrt
from typing import NamedTuple

Z = 1.9599639845400536
"""`NormalDist().inv_cdf(0.975)`, written out so that a browser need not download `statistics`."""


class Estimate(NamedTuple):
    value: float
    interval: tuple[float, float] | None
    """None if there is only one game."""


def t_correction(samples: int) -> float:
    """Approximately Student's t over z. It widens an interval whose variance is estimated."""
    return 1 + (Z * Z + 1) / (4 * max(1, samples - 1))


def wilson(mean: float, trials: float) -> tuple[float, float]:
    """Wilson's score interval, which stays accurate near 0 and 1."""
    shrinkage = Z * Z / trials
    centre = (mean + shrinkage / 2) / (1 + shrinkage)
    half_width = sqrt(shrinkage * mean * (1 - mean) + shrinkage * shrinkage / 4) / (1 + shrinkage)
    return max(0.0, min(mean, centre - half_width)), min(1.0, max(mean, centre + half_width))


def share(count: int, games: int) -> Estimate:
    return Estimate(count / games, wilson(count / games, games))


class Ratio(NamedTuple):
    """Sums for estimating a ratio, such as tiles taken (x) per move (y), over many games.

    Events within a game are not independent, so the interval treats each game as one sample.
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
        """The ratio and its interval, clamped between `least` and `most`."""
        games, x, y, xx, xy, yy = self
        if games < 2:
            return Estimate(x / y, None)
        # The delta method. These are the games' squared residuals, times y squared.
        residuals = xx * y * y - 2 * xy * x * y + yy * x * x
        error = sqrt(residuals * games / (games - 1)) / (y * y)
        # The sample variance is too small for a rare event, and 0 for one that never occurred.
        # Add a z squared term to allow for that, as Wilson's interval does.
        half_width = hypot(Z * t_correction(games) * error, Z * Z / y)
        return Estimate(x / y, (max(least, x / y - half_width), min(most, x / y + half_width)))
