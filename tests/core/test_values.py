"""Positions, views and opponents as values: compared, hashed, printed and pickled."""

import pickle

import pytest

import stonetable
from stonetable.games import GAMES
from tests.positions import VARIANTS, at_random

pytestmark = pytest.mark.parametrize(("game", "variant"), VARIANTS)


def test_fresh_deals_and_their_views_hash_apart(game, variant):
    deals = [stonetable.deal(game, variant, seed=seed) for seed in range(100)]
    assert len({*map(hash, deals)}) == 100
    assert len({hash(deal.view()) for deal in deals}) > 95


def test_views_are_equal_when_they_show_the_same(game, variant):
    position = at_random(game, variant, plies=5)
    view = position.view()
    redealt = view.imagine(lambda _: 0)
    assert (redealt != position) == GAMES[game].hides_hands
    for twin in (position.view(), redealt.view(), pickle.loads(pickle.dumps(view))):
        assert (twin == view, twin != view, hash(twin)) == (True, False, hash(view))
    others = [position.view(0), position.public_view(), position.resign(0).view(), position]
    assert view not in [*others, position.previous.view(1), None]


def test_a_view_has_a_repr(game, variant):
    position = at_random(game, variant, plies=2)
    assert repr(position.view(1)) == f"<seat 1's view of {repr(position)[1:]}"
    assert repr(position.public_view()).startswith("<an onlooker's view")


def test_every_opponent_can_be_pickled(game, variant):
    for opponent in GAMES[game].opponents.values():
        assert pickle.loads(pickle.dumps(opponent)) is opponent
