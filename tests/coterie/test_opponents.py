import random

import pytest

import stonetable
from stonetable.core.randomness import TieBreaker
from tests.coterie import plain_opponents
from tests.house_rules import house_game


def random_game(seed):
    rng = random.Random(seed)
    position = stonetable.deal("coterie", seed=seed)
    while not position.over:
        position = position.play(rng.choice(position.legal_moves))
    return position.history()[:-1]


def check(name, position, seed):
    view = position.view()
    expected = getattr(plain_opponents, name)(view, TieBreaker(seed, view.moves))
    assert stonetable.opponent(name).choose(view, seed) == expected, position.record()


@pytest.mark.parametrize("name", ["apprentice", "rival"])
def test_the_one_ply_opponents_play_as_the_rules_say(name):
    for seed in range(12):
        for position in random_game(seed):
            check(name, position, seed)


@pytest.mark.parametrize("name", ["apprentice", "rival", "curator"])
def test_they_play_the_same_way_under_house_rules(name):
    for seed in range(8):
        for ply in (5, 12):
            check(name, house_game("coterie", seed=seed, plies=ply), seed)


@pytest.mark.parametrize("ply", range(16))
def test_the_curator_plays_as_plain_minimax_does(ply):
    # Plain minimax takes seconds on the first exact search, with six cells empty.
    for seed in range(1 if ply == 10 else 3 if ply < 10 else 8):
        check("curator", random_game(100 * ply + seed)[ply], seed)
