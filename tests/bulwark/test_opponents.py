import random

import pytest

import stonetable
from stonetable.core.randomness import TieBreaker
from tests.bulwark import plain_opponents
from tests.house_rules import house_game

VARIANTS = ["classic", "siege"]


def check_a_game(name, position, seed):
    """Compare every choice in a game. Some moves are random, to reach unusual boards."""
    rng = random.Random(seed)
    while not position.over:
        view = position.view()
        move = stonetable.opponent(name).choose(view, seed)
        assert move == getattr(plain_opponents, name)(view, TieBreaker(seed, view.moves)), (
            view.moves
        )
        position = position.play(rng.choice([move, move, rng.choice(view.legal_moves)]))


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("name", ["squire", "sergeant", "marshal"])
def test_the_one_ply_opponents_play_as_the_rules_say(name, variant):
    for seed in range(6):
        check_a_game(name, stonetable.deal("bulwark", variant, seed=seed), seed)


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
def test_the_warden_plays_as_the_nested_loops_do(variant, seed):
    check_a_game("warden", stonetable.deal("bulwark", variant, seed=seed), seed)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_the_warden_sees_every_wall_in_a_siege_of_towers_and_shooters(seed):
    rng = random.Random(seed)
    units = ["tower", "archer", "archer", "ballista", "crossbowman", "catapult"]
    deal = {
        "decks": [rng.choices(units, k=13), rng.choices(units, k=12)],
        "high_ground": ["a1", "c3", "d5"],
    }
    record = {"format": 1, "game": "bulwark", "variant": "siege", "deal": deal, "moves": []}
    check_a_game("warden", stonetable.from_record(record), seed)


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("name", ["squire", "sergeant", "marshal", "warden"])
def test_they_play_the_same_way_under_house_rules(name, variant):
    check_a_game(name, house_game("bulwark", variant, seed=len(name + variant), plies=15), 1)
