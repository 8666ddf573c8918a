"""The statistics of a match. One sample is a pair of games: one deal, played from both seats.

A deal or a seat that favours one side cancels out within its pair, so two games of a pair are not
independent, and treating them as such would give the wrong interval.
"""

from math import log, log10
from typing import Literal, NamedTuple

from stonetable.selfplay.estimates import t_correction, wilson

_SCORES = (0, 0.25, 0.5, 0.75, 1)
_ERROR_RATE = 0.05


class Pairs(NamedTuple):
    """How many pairs gave A each score, from two losses to two wins."""

    counts: tuple[int, ...] = (0, 0, 0, 0, 0)

    def plus(self, half_points: int) -> "Pairs":
        return Pairs(tuple(n + (place == half_points) for place, n in enumerate(self.counts)))

    @property
    def score(self) -> float:
        return sum(place * n for place, n in enumerate(self.counts)) / (4 * sum(self.counts))

    def _variance(self, prior: float) -> float:
        """The variance of a pair's score, with `prior` pseudo-counts added at each extreme.

        Without them, a few pairs with the same score would give a variance of 0.
        """
        mean = self.score
        squares = sum(n * (each - mean) ** 2 for each, n in zip(_SCORES, self.counts, strict=True))
        return (squares + prior * (mean**2 + (1 - mean) ** 2)) / (sum(self.counts) + 2 * prior)

    def interval(self) -> tuple[float, float]:
        """Wilson's interval, using the number of coin flips that would be equally precise."""
        mean, pairs = self.score, sum(self.counts)
        flips = pairs * mean * (1 - mean) / self._variance(prior=0.25) / t_correction(pairs) ** 2
        return wilson(mean, max(flips, pairs))

    def log_likelihood_ratio(self, low: float, high: float) -> float:
        """The evidence for a true score of `high` over `low`, in the normal approximation."""
        lead = self.score - (low + high) / 2
        return sum(self.counts) * (high - low) * lead / self._variance(prior=1)


def elo(score: float) -> float | None:
    """The rating difference that predicts `score`. None at 0 or 1, where it is infinite.

    >>> round(elo(0.75))
    191
    """
    return 400 * log10(score / (1 - score)) if 0 < score < 1 else None


def expected_score(difference: float) -> float:
    return 1 / (1 + 10 ** (-difference / 400))


class Sprt(NamedTuple):
    """Wald's sequential test of "A is `high` Elo stronger" against "A is `low` Elo stronger"."""

    low: float
    high: float

    def verdict(self, pairs: Pairs) -> Literal["high", "low"] | None:
        ratio = pairs.log_likelihood_ratio(expected_score(self.low), expected_score(self.high))
        if abs(ratio) < log((1 - _ERROR_RATE) / _ERROR_RATE):
            return None
        return "high" if ratio > 0 else "low"
