import copy
import json
from itertools import pairwise

import pytest

from stonetable.core.formats.ratings import ratings
from stonetable.games import GAMES
from tools.ratings import chained, play

rated_games = pytest.mark.parametrize("game", [name for name in GAMES if GAMES[name].ratings])


@rated_games
def test_the_command_lists_the_ladder_from_zero_upwards(run, game):
    listed = json.loads(run("opponents", game, "--json").out)
    assert [each["name"] for each in listed] == list(GAMES[game].opponents)
    elos = [each["elo"] for each in listed]
    assert elos[0] == 0
    assert all(below < above for below, above in pairwise(elos))
    rows = [line.split()[:2] for line in run("opponents", game).out.splitlines()]
    assert all([each["name"], str(each["elo"])] in rows for each in listed)


def test_an_unknown_game_is_refused_by_name(run):
    result = run("opponents", "chess")
    assert result.status == 2
    assert "chess" in result.err


def test_a_game_without_ratings_still_lists_its_opponents(run, monkeypatch):
    game = copy.copy(GAMES["coterie"])
    game.ratings = None
    monkeypatch.setitem(GAMES, "coterie", game)
    listed = json.loads(run("opponents", "coterie", "--json").out)
    assert [(each["name"], each["elo"]) for each in listed] == [(n, None) for n in game.opponents]
    assert "None" not in run("opponents", "coterie").out


@rated_games
def test_the_ratings_follow_from_even_steps(game):
    weakest, *others = ladder = ratings(GAMES[game])
    assert chained(weakest["name"], {each["name"]: each["step"] for each in others}) == ladder
    for below, above in pairwise(ladder):
        assert above["step"]["against"] == below["name"]
        assert 0.62 <= above["step"]["score"] <= 0.85


@pytest.mark.slow
def test_a_shipped_step_is_what_its_match_gives():
    step = ratings(GAMES["coterie"])[1]["step"]
    assert play("coterie", "rival", "apprentice", step["games"]) == step
