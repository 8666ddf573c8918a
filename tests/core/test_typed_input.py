"""Moves, dates and rules as people type them."""

from datetime import date

import pytest

import stonetable
from stonetable.daily.dates import read_date
from stonetable.games import GAMES
from stonetable.games.bulwark.rules.notation import parse_move

TODAY = date(2026, 12, 5)


@pytest.mark.parametrize(
    "typed",
    [
        "archer c3 ne",
        "archer@c3 ne",
        "c3 archer northeast",
        "NE, Archer, C3",
        "archer on c3 facing north-east",
        "archer\u00a0c3ne",
        "archer @ c3 : north east",
    ],
)
def test_a_bulwark_move_may_be_typed_freely(typed):
    assert parse_move(typed) == "archer@c3:NE"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("archer c3 d4 n", "such as"),
        ("archer ram c3 n", "no facing 'ram n'"),
        ("archer c3 north south", "no facing"),
        ("north c3 archr", "Did you mean 'archer'"),
    ],
)
def test_an_unclear_bulwark_move_is_not_guessed(typed, cause):
    with pytest.raises(stonetable.MalformedMoveError, match=cause):
        parse_move(typed)


@pytest.mark.parametrize("form", ["{} b2", "B2 {}", "{} on b2", "{}b2"])
def test_a_coterie_move_may_be_typed_freely_and_is_stored_in_notation(form):
    position = stonetable.deal("coterie", seed=1)
    tile = position.hands[0][0]
    assert position.play(form.format(tile)).record()["moves"] == [f"{tile}@b2"]


@pytest.mark.parametrize(
    "typed", [" Today", "2026-12-5", "2026/12/05", "20261205", "5 dec 2026", "December 5th, 2026"]
)
def test_a_date_may_be_typed_freely(typed):
    assert read_date(typed, TODAY) == TODAY
    assert read_date("yesterday", TODAY) == date(2026, 12, 4)


@pytest.mark.parametrize("typed", ["05/12/2026", "26-12-5", "2026-2-30", ""])
def test_an_unclear_date_is_not_guessed(typed):
    with pytest.raises(stonetable.StonetableError, match="YYYY-MM-DD"):
        read_date(typed, TODAY)


def test_rules_may_be_in_any_case_and_have_whole_decimals():
    def rules(game, document):
        return GAMES[game].variant("classic", document).seeded(1).rules

    changed = rules("bulwark", {"Extra": "TOWER", "units": [{"name": "Ram", "health": 4.0}]})
    assert (changed.extra, repr(changed.units["ram"].health)) == ("tower", "4")
    assert repr(rules("coterie", {"bonus": 2.0}).bonus) == "2"
    with pytest.raises(stonetable.StonetableError, match="whole number"):
        rules("coterie", {"bonus": 2.5})
    with pytest.raises(stonetable.StonetableError, match="twice"):
        rules("coterie", {"bonus": 2, "Bonus": 3})
