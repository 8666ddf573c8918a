"""The intervals and the sequential test, checked on simulations with known true values."""

import random
from collections import Counter
from functools import reduce

import numpy
import pytest

from stonetable.selfplay.estimates import Ratio, share
from stonetable.selfplay.pairs import Pairs, Sprt, elo, expected_score

# The chances of a pair scoring 0, 1/4, 1/2, 3/4 and 1.
MATCHES = {
    "independent games": [0.25, 0, 0.5, 0, 0.25],
    "the seat decides": [0.04, 0.1, 0.7, 0.1, 0.06],
    "the deal decides": [0.4, 0.05, 0.05, 0.05, 0.45],
    "one-sided": [0.003, 0.002, 0.075, 0.02, 0.9],
}


def covered(intervals, truth):
    return numpy.mean([low <= truth <= high for low, high in intervals])


@pytest.mark.parametrize("chances", MATCHES.values(), ids=MATCHES)
@pytest.mark.parametrize(("pairs", "most"), [(10, 1), (50, 0.975), (500, 0.96)])
def test_a_match_interval_covers_the_truth_95_times_in_100(chances, pairs, most):
    matches = numpy.random.default_rng(1).multinomial(pairs, chances, size=6000).tolist()
    truth = numpy.dot(chances, range(5)) / 4
    assert 0.94 <= covered([Pairs(tuple(each)).interval() for each in matches], truth) <= most


@pytest.mark.parametrize("counts", [(1, 0, 0, 0, 0), (0, 0, 9, 0, 0), (0, 0, 0, 0, 50)])
def test_identical_pairs_still_give_a_wide_interval(counts):
    low, high = Pairs(counts).interval()
    assert 0 <= low <= Pairs(counts).score <= high <= 1
    assert high - low > 0.05


@pytest.mark.parametrize("truth", [0.05, 0.47])
def test_a_share_interval_covers_the_truth_95_times_in_100(truth):
    counts = numpy.random.default_rng(2).binomial(1000, truth, size=6000).tolist()
    assert 0.94 <= covered([share(count, 1000).interval for count in counts], truth) <= 0.96


def test_a_ratio_interval_allows_for_correlation_within_a_game():
    rng = numpy.random.default_rng(3)

    def interval():
        occasions = rng.integers(1, 6, size=100)
        amounts = occasions * (rng.random(100) < 0.4)  # Fully correlated within a game.
        games = map(Ratio.of_game, amounts.tolist(), occasions.tolist())
        return reduce(Ratio.plus, games).estimate(least=0).interval

    assert 0.935 <= covered([interval() for _ in range(2000)], 0.4) <= 0.965


@pytest.mark.parametrize("truth", [0.005, 0.02, 0.05])
def test_a_ratio_interval_allows_for_rare_events(truth):
    events = numpy.random.default_rng(5).binomial(100, truth, size=4000).tolist()
    ratios = [Ratio.of_values([(1, count), (0, 100 - count)]) for count in events]
    assert covered([ratio.estimate(least=0).interval for ratio in ratios], truth) >= 0.95


def test_a_mean_from_counts_is_the_mean_of_the_games():
    leads = [3, -1, 0, 3, 3, -1]
    by_game = reduce(Ratio.plus, [Ratio.of_game(lead, 1) for lead in leads])
    assert Ratio.of_values(list(Counter(leads).items())) == by_game


@pytest.mark.parametrize(("truth", "wrong"), [(0, "high"), (60, "low")])
@pytest.mark.slow
def test_the_sequential_test_errs_about_5_times_in_100(truth, wrong):
    rng, test, score = random.Random(4), Sprt(0, 60), expected_score(truth)

    def verdict():
        pairs = Pairs()
        while True:
            pairs = pairs.plus(2 * (rng.random() < score) + 2 * (rng.random() < score))
            if found := test.verdict(pairs):
                return found

    assert 0.025 <= [verdict() for _ in range(1000)].count(wrong) / 1000 <= 0.065


def test_elo_and_expected_score_are_inverses():
    assert elo(10 / 11) == pytest.approx(400)
    assert elo(expected_score(-35)) == pytest.approx(-35)
    assert elo(0) is elo(1) is None
