"""The paired comparison of two rule sets, and what is said of it."""

import random
from functools import reduce
from statistics import stdev

import pytest

from stonetable.core.interfaces.balance import GAMES_ROW, Highlight
from stonetable.games import GAMES
from stonetable.selfplay.comparison import Compare, Difference, PairedRatio
from stonetable.selfplay.estimates import Estimate
from stonetable.selfplay.findings import Finding, findings, verdict


def difference(pairs):
    return reduce(PairedRatio.plus, (PairedRatio.of_deal(*pair) for pair in pairs)).difference()


def test_the_interval_of_a_mean_is_the_paired_t_interval():
    chooser = random.Random(1)
    olds = [chooser.randint(0, 100) for _ in range(400)]
    changes = [chooser.randint(-4, 6) for _ in olds]
    found = difference([((x, 1), (x + change, 1)) for x, change in zip(olds, changes, strict=True)])
    mean, half_width = sum(changes) / 400, 1.966 * stdev(changes) / 20
    assert found.change.interval == pytest.approx((mean - half_width, mean + half_width), abs=0.002)


def test_the_interval_of_a_ratio_covers_the_truth_95_times_in_100():
    chooser = random.Random(2)

    def deal():
        luck = chooser.random() * 0.5
        counts = [(luck + gain, chooser.randint(0, 3)) for gain in (0, 0.2)]
        return [(sum(chooser.random() < rate for _ in range(n)), n) for rate, n in counts]

    intervals = [difference([deal() for _ in range(100)]).change.interval for _ in range(300)]
    assert 0.92 <= sum(low < 0.2 < high for low, high in intervals) / 300 <= 0.99


def test_a_bonus_moves_the_lead_by_just_that_in_batches_of_any_size():
    job = Compare("coterie", "classic", {"bonus": 7}, seed=1, opponent="apprentice")
    whole = job(range(40))
    assert job(range(15)).plus(job(range(15, 40))) == whole
    assert (whole.deals, whole.difference(GAMES_ROW, "lead").change.value) == (40, pytest.approx(7))
    assert "first seat wins more often" in verdict(findings(GAMES["coterie"], job.rules, whole))


def test_no_change_is_reported_as_none():
    found = findings(GAMES["coterie"], {}, Compare("coterie", "even", {}, 1, "rival")(range(20)))
    assert verdict(found).startswith("Nothing changed")
    assert found[0].change == "the same, give or take 19"


def test_a_change_agrees_with_the_rounded_figures_beside_it():
    share = Highlight((GAMES_ROW, "first"), "", "", "", is_share=True)
    finding = Finding(share, Difference(0.574, 0.546, Estimate(-0.028, (-0.068, 0.012))))
    assert (finding.number(0.574), finding.number(0.546)) == ("57%", "55%")
    assert finding.change == "down 2 percentage points, give or take 4"


def test_a_changed_unit_is_reported_first():
    rules = {"units": [{"name": "archer", "health": 20}]}
    compared = Compare("bulwark", "classic", rules, 1, "marshal")(range(20))
    found = findings(GAMES["bulwark"], rules, compared)
    assert [each.highlight.cell for each in found[:2]] == [("archer", "broke"), ("archer", "lost")]
    assert (found[1].difference.new, "archer survives more" in verdict(found)) == (0, True)
