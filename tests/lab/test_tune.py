import json

from stonetable.games import GAMES
from stonetable.lab.tune import MOST_ROUNDS, search
from stonetable.selfplay.balance import Figures
from stonetable.selfplay.estimates import Estimate

DIALS = GAMES["bulwark"].balance_spec.tunables


def model(error_of):
    """Stands in for self-play, so that the search can be tried on known ground."""

    def measure(settings, seed):
        rows = {
            name: {"net": Estimate(error_of(name, health, seed), None)}
            for name, health in settings.items()
        }
        return Figures(1, {}, {}, {}, rows)

    return measure


def test_the_search_crosses_flat_and_steep_ground_and_is_confirmed_afresh():
    measure = model(lambda name, health, seed: 0.5 - 0.8**health - 0.15 * (name == "b"))
    *rounds, last = search(DIALS, {"a": 20, "b": 1, "c": 4}, 1, measure)
    assert last.fresh
    assert last.error <= DIALS.tolerance
    assert last.settings["c"] == 4
    assert last.seed not in [each.seed for each in rounds]


def test_settings_that_only_suit_the_search_deals_are_not_accepted():
    measure = model(lambda name, health, seed: 0.1 * (health - (4 if seed == 1 else 6)))
    assert list(search(DIALS, {"a": 4}, 1, measure))[-1].settings == {"a": 5}


def test_a_hopeless_search_ends_with_its_best():
    rounds = list(search(DIALS, {"a": 4}, 1, model(lambda name, health, seed: health - 4.4)))
    assert len(rounds) < MOST_ROUNDS
    assert (rounds[-1].settings, rounds[-1].fresh) == ({"a": 4}, True)


def test_the_new_file_keeps_the_other_changes_and_holds_nothing_needless():
    units = [{"name": "Ram", "shot": "lob"}, {"name": "guard", "health": 1}]
    document = {"tie_break": False, "units": units}
    assert DIALS.write(document, DIALS.read(document) | {"ram": 5, "guard": 6}) == {
        "tie_break": False,
        "units": [{"name": "ram", "shot": "lob", "health": 5}],
    }


def test_it_mends_a_skewed_table(lab, rules_file, tmp_path, monkeypatch):
    # So few games would leave the real tolerance lost in the noise.
    balance_spec = GAMES["bulwark"].balance_spec._replace(tunables=DIALS._replace(tolerance=0.3))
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
    assert lab(again, out) == after


def test_it_says_so_when_it_cannot_balance(run, tmp_path):
    ran = run("tune", "bulwark", "--games", 1, "--seed", 1, "--out", tmp_path / "out.json")
    assert "Not every one could be brought within 0.125" in ran.out


def test_bad_input_is_refused_before_play(run, tmp_path):
    assert "nothing to tune" in run("tune", "coterie", "--out", tmp_path / "out.json").err
    assert "Cannot write" in run("tune", "bulwark", "--out", tmp_path / "no" / "out.json").err
    assert not list(tmp_path.iterdir())
