import json

import pytest

from stonetable.games import GAMES
from stonetable.lab.tune import MAX_ROUNDS, search
from stonetable.selfplay.balance import Figures
from stonetable.selfplay.estimates import Estimate

TUNABLES = GAMES["bulwark"].balance_spec.tunables


def model(error_of):
    """Replaces self-play with a known function, so that the search can be tested alone."""

    def measure(settings, seed):
        rows = {
            name: {"net": Estimate(error_of(name, health, seed), None)}
            for name, health in settings.items()
        }
        return Figures(1, {}, {}, {}, rows)

    return measure


def test_the_search_converges_on_flat_and_steep_slopes_and_checks_on_new_deals():
    measure = model(lambda name, health, seed: 0.5 - 0.8**health - 0.15 * (name == "b"))
    *rounds, last = search(TUNABLES, {"a": 20, "b": 1, "c": 4}, 1, measure)
    assert last.fresh
    assert last.error <= TUNABLES.tolerance
    assert last.settings["c"] == 4
    assert last.seed not in [each.seed for each in rounds]


def test_settings_that_only_suit_the_search_deals_are_not_accepted():
    measure = model(lambda name, health, seed: 0.1 * (health - (4 if seed == 1 else 6)))
    assert list(search(TUNABLES, {"a": 4}, 1, measure))[-1].settings == {"a": 5}


def test_a_search_that_cannot_converge_returns_its_best_settings():
    rounds = list(search(TUNABLES, {"a": 4}, 1, model(lambda name, health, seed: health - 4.4)))
    assert len(rounds) < MAX_ROUNDS
    assert (rounds[-1].settings, rounds[-1].fresh) == ({"a": 4}, True)


def test_the_tuned_file_keeps_other_changes_and_omits_defaults():
    units = [{"name": "Ram", "shot": "lob"}, {"name": "guard", "health": 1}]
    document = {"tie_break": False, "units": units}
    assert TUNABLES.write(document, TUNABLES.read(document) | {"ram": 5, "guard": 6}) == {
        "tie_break": False,
        "units": [{"name": "ram", "shot": "lob", "health": 5}],
    }


@pytest.mark.slow
def test_tune_rebalances_an_overpowered_unit(lab, rules_file, tmp_path, monkeypatch):
    # Widen the tolerance: with so few games, the noise is larger than the real one.
    balance_spec = GAMES["bulwark"].balance_spec._replace(tunables=TUNABLES._replace(tolerance=0.3))
    monkeypatch.setattr(GAMES["bulwark"], "balance_spec", balance_spec)
    skewed, out = rules_file({"units": [{"name": "archer", "health": 8}]}), tmp_path / "out.json"
    result = lab("tune bulwark --games 40 --seed 1 --workers 1 --rules", skewed, "--out", out)
    before, after = result["before"], result["after"]
    assert before["units"]["archer"]["net"] > 0.3
    assert result["balanced"]
    assert all(abs(unit["net"]) <= 0.3 for unit in after["units"].values())
    assert json.loads(out.read_text()) == result["rules"]
    assert after["seed"] != before["seed"]
    again = f"balance bulwark --games 40 --seed {after['seed']} --workers 1 --rules"
    measured = lab(again, out)
    assert after.pop("intervals").items() <= measured["intervals"].items()
    assert after.items() <= measured.items()
    assert set(result["worth"]) == set(after["units"]) - {"tower"}


def test_tune_reports_when_it_cannot_balance(run, tmp_path):
    ran = run("tune", "bulwark", "--games", 1, "--seed", 1, "--out", tmp_path / "out.json")
    assert "Not every one could be brought within 0.125" in ran.out


def test_bad_input_is_refused_before_play(run, tmp_path):
    assert "nothing to tune" in run("tune", "coterie", "--out", tmp_path / "out.json").err
    assert "Cannot write" in run("tune", "bulwark", "--out", tmp_path / "no" / "out.json").err
    assert not list(tmp_path.iterdir())
