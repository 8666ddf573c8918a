"""What compiling could change unnoticed. `test_builds` runs these on the compiled engines too."""

import copy
import pickle
from collections.abc import Sequence

import numpy
import pytest

import stonetable
from stonetable.games import GAMES


@pytest.fixture(params=GAMES)
def position(request):
    position = stonetable.deal(request.param, seed=1)
    for _ in range(4):
        position = position.play(position.legal_moves[-1])
    return position


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_positions_and_views_can_be_copied_and_pickled(position, clone):
    move = position.legal_moves[0]
    assert clone(position).play(move).report() == position.play(move).report()
    assert clone(position.view()).preview(move) == position.preview(move)
    assert clone(position.legal_moves) == position.legal_moves


def test_isinstance_tells_the_kinds_apart(position):
    things = [position, position.view(), position.legal_moves, ["a list"]]
    kinds = [stonetable.Position, stonetable.View, type(position.legal_moves), list]
    for thing, own in zip(things, kinds, strict=True):
        assert {kind for kind in kinds if isinstance(thing, kind)} == {own}
    assert [isinstance(thing, Sequence) for thing in things] == [False, False, True, True]


def test_numpy_integers_serve_as_seats_seeds_and_indices(position):
    one = numpy.int64(1)
    player = next(iter(GAMES[position.game].opponents.values()))
    assert position.view(one).seat == 1
    assert position.legal_moves[one] == position.legal_moves[1]
    assert player.choose(position.view(), one) == player.choose(position.view(), 1)
    assert position.view().imagine(numpy.random.default_rng(1).integers).moves == position.moves


@pytest.mark.parametrize("game", GAMES)
def test_legal_moves_behave_as_the_list_of_them_does(game):
    position = stonetable.deal(game, seed=2)
    while not position.over:
        moves = position.legal_moves
        listed = list(moves)
        assert isinstance(moves, Sequence)
        assert [moves[index] for index in range(len(moves))] == listed
        assert (moves, moves[-1], moves[1::3]) == (listed, listed[-1], listed[1::3])
        assert repr(moves) == repr(listed)
        assert (list(reversed(moves)), moves.index(listed[-1])) == (listed[::-1], len(listed) - 1)
        assert listed[0] in moves
        assert "nonsense" not in moves
        with pytest.raises(IndexError):
            moves[len(moves)]
        position = position.play(listed[len(listed) // 2])
    assert position.legal_moves == []
