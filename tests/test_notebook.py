"""What the library offers for notebooks and for learning: pictures, dailies and encodings."""

import datetime
import json
import random
from xml.etree import ElementTree

import pytest

import stonetable
from stonetable import envs
from stonetable.envs.pettingzoo import env
from stonetable.games import GAMES

FAR = {"units": [{"name": "ram", "health": 20, "strikes": [[-4, -4, 9], [4, 4, 1]]}]}


@pytest.mark.parametrize(
    ("game", "variant", "rules"),
    [("coterie", "even", {"budgets": [0, 12] * 4, "bonus": -16}), ("bulwark", "siege", FAR)],
)
def test_every_position_has_its_own_well_formed_picture(game, variant, rules):
    position, pictures = stonetable.deal(game, variant, seed=1, rules=rules), set()
    while not position.over:
        position = position.play(position.legal_moves[0])
        assert stonetable.svg(position) == position._repr_svg_() == position.view()._repr_svg_()
        assert ElementTree.fromstring(stonetable.svg(position)).tag.endswith("}svg")
        pictures.add(stonetable.svg(position).partition(">")[2])
    assert len(pictures) == len(position.moves)


def test_a_picture_of_a_view_does_not_depend_on_what_is_hidden():
    view = stonetable.deal("bulwark", seed=1).view(0)
    imagined = [view.imagine(random.Random(seed).randrange) for seed in range(5)]
    assert {stonetable.svg(each.view(0)) for each in imagined} == {stonetable.svg(view)}
    assert len({stonetable.svg(each.view(1)) for each in imagined}) > 1
    assert all(unit in stonetable.svg(view) for unit in view.hand)
    assert not any(unit in stonetable.svg(imagined[0].public_view()) for unit in view.hand)


@pytest.mark.parametrize("game", GAMES)
def test_the_daily_puzzle_is_the_commands(run, game):
    told = json.loads(run("daily", game, "--date", "2026-12-05", "--json").out)
    for day in ("2026-12-05", datetime.date(2026, 12, 5), datetime.datetime(2026, 12, 5, 9)):
        puzzle = stonetable.daily_puzzle(game, day)
        assert puzzle[:4] == (told["number"], told["seat"], told["seed"], told["par"])
        assert puzzle.position.record() == told["record"] | {"moves": []}


@pytest.mark.parametrize("game", GAMES)
def test_the_public_encoding_is_the_environments(game):
    table = env(game)
    table.reset(seed=1)
    table.step(table.opponent_action(next(iter(GAMES[game].opponents))))
    seen, view = table.last()[0], table.position.view()
    assert list(envs.observation(view)) == list(seen["observation"])
    assert list(envs.action_mask(view)) == list(seen["action_mask"])
    actions = [envs.action_of(game, move) for move in view.legal_moves]
    assert sorted(actions) == list(seen["action_mask"].nonzero()[0])
    assert [envs.move_of(game, action) for action in actions] == list(view.legal_moves)


def test_what_has_no_encoding_is_refused():
    with pytest.raises(stonetable.StonetableError, match="standard rules"):
        envs.observation(stonetable.deal("bulwark", rules=FAR).view())
    with pytest.raises(stonetable.StonetableError, match="onlooker"):
        envs.observation(stonetable.deal("bulwark").public_view())
    with pytest.raises(stonetable.MalformedMoveError):
        envs.action_of("coterie", "ram@a1:N")
