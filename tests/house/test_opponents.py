"""Every opponent, hints and review, under generated rules."""

import pytest

from stonetable.coaching.explanations import explain
from stonetable.core.perspective import Perspective
from stonetable.games import GAMES
from stonetable.games.bulwark.rules.geometry import reaches
from tests.house_rules import house_game
from tools.reasons.games import check


@pytest.mark.parametrize(
    ("game", "variant", "seed", "plies"),
    [
        ("bulwark", "classic", 1, 18),
        ("bulwark", "siege", 2, 19),
        ("coterie", "classic", 1, 2),
        ("coterie", "even", 3, 9),
    ],
)
@pytest.mark.slow
def test_every_opponent_and_the_analyst_choose_legal_moves(game, variant, seed, plies):
    position = house_game(game, variant, seed=seed, plies=plies)
    view, analyst = position.view(), GAMES[game].analyst
    for opponent in GAMES[game].opponents.values():
        assert opponent.choose(view) in position.legal_moves
    judged = analyst.judge(view, position.legal_moves[0])
    assert judged.best in position.legal_moves
    assert judged.loss >= 0


@pytest.mark.parametrize(("game", "variant"), [("bulwark", "siege"), ("coterie", "even")])
@pytest.mark.slow
def test_every_claim_of_a_review_holds(game, variant):
    end, mistakes = house_game(game, variant, seed=11), 0
    for before, move in zip(end.history(), end.moves, strict=False):
        if GAMES[game].coach.search.is_exact(before.view()):
            check(found := explain(before, GAMES[game].analyst.judge(before.view(), move)))
            mistakes += found.reason is not None
    assert mistakes >= 3


def test_a_draw_without_the_tie_break_says_nothing_of_damage():
    harmless = [{"name": name, "strikes": []} for name in house_game("bulwark").rules.units]
    end = house_game("bulwark", rules={"units": harmless, "tie_break": False})
    verdict = GAMES["bulwark"].presenter.verdict(end.view(), Perspective.by_colour())
    assert (end.outcome().winner, "damage" in verdict) == (None, False)


def test_new_units_do_not_fill_the_memory():
    for seed in range(20):
        house_game("bulwark", seed=seed, plies=1)
    assert reaches.cache_info().currsize <= 128 < reaches.cache_info().misses
