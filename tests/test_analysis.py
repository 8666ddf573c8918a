"""What must hold for the analyst of every game and variant."""

import random

import pytest

import stonetable
from stonetable.games import GAMES
from tests.positions import VARIANTS, at_random

pytestmark = pytest.mark.parametrize(("game", "variant"), VARIANTS)


def test_the_standing_after_the_last_move_is_the_final_margin(game, variant):
    end = at_random(game, variant, seed=3)
    judged = GAMES[game].analyst.judge(end.previous.view(), f" {end.moves[-1].swapcase()}")
    assert judged.move == end.moves[-1]
    assert judged.standing == end.score[0] - end.score[1]


@pytest.mark.slow
def test_the_analyst_is_not_swayed_by_what_the_player_could_not_see(game, variant):
    position, analyst = at_random(game, variant, seed=5, plies=11), GAMES[game].analyst
    position = position.previous if position.over else position
    other = position.view().imagine(random.Random(1).randrange)
    move = position.legal_moves[0]
    judged = analyst.judge(position.view(), move)
    assert judged == analyst.judge(other.view(), move)
    assert judged.best in position.legal_moves
    assert judged.loss >= 0
    assert (judged.loss == 0) == (judged.best == move)
    hint = analyst.hint(other.view())
    assert analyst.judge(position.view(), hint).loss == 0


def test_the_analyst_refuses_what_cannot_be_played(game, variant):
    position, analyst = at_random(game, variant, plies=4), GAMES[game].analyst
    with pytest.raises(stonetable.IllegalMoveError):
        analyst.judge(position.view(), position.moves[-2])
    with pytest.raises(stonetable.IllegalMoveError, match="seat 0's turn"):
        analyst.hint(position.view(1))
    with pytest.raises(stonetable.IllegalMoveError, match="over"):
        analyst.hint(position.resign(0).view())
