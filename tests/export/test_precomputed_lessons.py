"""An exported site can answer anything that the first two lessons ask."""

import gzip
import json

import pytest

from stonetable.api.handlers.lessons import lesson_exercise
from stonetable.daily.calendar import date_of
from stonetable.export.precomputed import precomputed_files
from stonetable.games import GAMES


@pytest.fixture(scope="module")
def files():
    return precomputed_files([date_of(1)])


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_every_legal_move_is_answered_in_one_small_file(files, game):
    data = files[f"learn.{game.name}.json"]
    answered = {(each["request"]["lesson"], each["request"]["move"]) for each in json.loads(data)}
    for number in (1, 2)[: len(game.lessons)]:
        moves = lesson_exercise(game, number).start.legal_moves
        assert answered >= {(number, move) for move in (None, *moves)}
    assert len(gzip.compress(data, 6)) < 26_000
