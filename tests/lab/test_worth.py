import pytest

from stonetable.games import GAMES
from stonetable.lab.worth import MixedPlay, Worth, warnings_for, worths_from


@pytest.mark.slow
def test_a_unit_that_strikes_all_round_for_9_is_worth_the_most_and_gets_the_only_warning():
    ring = [[x, y, 9] for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
    standard, changed = (
        MixedPlay("bulwark", "classic", rules, 1)(range(60))
        for rules in ({}, {"units": [{"name": "slinger", "health": 20, "strikes": ring}]})
    )
    worths = worths_from(changed, standard)
    assert max(worths, key=lambda unit: worths[unit].value) == "slinger"
    (warning,) = warnings_for(GAMES["bulwark"], worths)
    assert "slinger is too strong" in warning


@pytest.mark.soak
def test_a_ram_with_health_1_that_lobs_9_gets_a_warning():
    ram = {"name": "ram", "health": 1, "shot": "lob", "strikes": [[0, 2, 9]]}
    standard, changed = (
        MixedPlay("bulwark", "classic", rules, 1)(range(1000)) for rules in ({}, {"units": [ram]})
    )
    (warning,) = warnings_for(GAMES["bulwark"], worths_from(changed, standard))
    assert "ram is too strong" in warning


@pytest.mark.parametrize(
    ("worth", "warned"),
    [
        (Worth(0.09, (0.07, 0.11), 0.02), True),
        (Worth(-0.09, (-0.11, -0.07), 0.02), True),
        (Worth(0.09, (0.01, 0.17), 0.02), False),
        (Worth(0.09, None, 0.02), False),
        (Worth(-0.13, (-0.15, -0.11), -0.14), False),
    ],
)
def test_a_warning_needs_a_unit_that_the_rules_have_surely_put_far_out(worth, warned):
    assert bool(warnings_for(GAMES["bulwark"], {"ram": worth})) == warned
