"""The calendar and the encoding that a game registers."""

import copy
import subprocess
import sys

import pytest

from stonetable import StonetableError
from stonetable.daily.calendar import puzzle
from stonetable.envs.common import Codec
from stonetable.games import GAMES


def coterie_with(**parts):
    game = copy.copy(GAMES["coterie"])
    vars(game).update(parts)
    return game


@pytest.mark.parametrize("name", ["absent.json", "game.py"])
def test_a_missing_or_damaged_calendar_is_an_error(name):
    game = coterie_with(calendar=GAMES["coterie"].calendar._replace(name=name))
    with pytest.raises(OSError, match=f"Coterie's {name} is missing or damaged"):
        puzzle(game, 1)


def test_a_game_without_a_calendar_searches_for_the_same_day():
    found, stored = puzzle(coterie_with(calendar=None), 1), puzzle(GAMES["coterie"], 1)
    assert (found.deal.start, found.par) == (stored.deal.start, stored.par)


def test_a_game_without_an_encoding_has_no_environment(monkeypatch):
    monkeypatch.setitem(GAMES, "coterie", coterie_with(load_encoding=None))
    with pytest.raises(StonetableError, match="no learning environment"):
        Codec("coterie")


def test_importing_the_package_loads_no_encoding():
    code = "import stonetable, sys; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "stonetable.games.coterie.game" in modules
    assert [name for name in modules if name.endswith(".learning.encoding")] == []
