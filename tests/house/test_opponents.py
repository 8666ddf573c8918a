"""Every opponent, hints and review, under generated rules."""

import pytest

from stonetable.games import GAMES
from tests.house_rules import house_game


@pytest.mark.parametrize(
    ("game", "variant", "seed", "plies"),
    [
        ("bulwark", "classic", 1, 18),
        ("bulwark", "siege", 2, 19),
        ("coterie", "classic", 1, 2),
        ("coterie", "even", 3, 9),
    ],
)
def test_every_opponent_and_the_analyst_choose_legal_moves(game, variant, seed, plies):
    position = house_game(game, variant, seed=seed, plies=plies)
    view, analyst = position.view(), GAMES[game].analyst
    for opponent in GAMES[game].opponents.values():
        assert opponent.choose(view) in position.legal_moves
    judged = analyst.judge(view, position.legal_moves[0])
    assert judged.best in position.legal_moves
    assert judged.loss >= 0
