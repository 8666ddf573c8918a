import pickle
import random
from collections import Counter

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import evaluate_bots, ismcts, mcts

import stonetable
from stonetable.envs.openspiel import Bot
from stonetable.games import GAMES
from tests.positions import ENCODED

each_variant = pytest.mark.parametrize(("game", "variant"), ENCODED)


def load(game, variant="classic"):
    return pyspiel.load_game(f"stonetable_{game}", {"variant": variant})


def states(game, seed):
    """Every state of one random game."""
    chooser, state = random.Random(seed), game.new_initial_state()
    while not state.is_terminal():
        yield state
        state = state.child(chooser.choice(state.legal_actions()))
    yield state


def seen_by(state, seat):
    return (
        state.observation_tensor(seat),
        state.observation_string(seat),
        state.information_state_string(seat),
        str(state),
    )


@each_variant
def test_openspiels_own_test(game, variant):
    loaded = load(game, variant)
    pyspiel.random_sim_test(loaded, num_sims=2, serialize=True, verbose=False)
    assert pickle.loads(pickle.dumps(loaded)).get_parameters() == {"variant": variant}


@each_variant
def test_a_game_is_one_that_the_library_replays_alike(game, variant):
    *_, end = states(load(game, variant), 1)
    view = end.node.chance_nodes.view(0)
    position = stonetable.from_record(view.imagine(random.randrange).record())
    winner = position.outcome().winner
    assert (position.variant, position.board) == (variant, view.board)
    assert end.returns() == {None: [0, 0], 0: [1, -1], 1: [-1, 1]}[winner]
    assert any(end.observation_tensor(0))


def test_chance_makes_tiles_as_often_as_the_dealer_does():
    dealt = Counter(stonetable.deal("coterie", seed=seed).hands[0][4] for seed in range(4000))
    state = list(states(load("coterie"), 0))[4]
    odds = {state.action_to_string(code)[-4:]: chance for code, chance in state.chance_outcomes()}
    assert odds.keys() == dealt.keys()
    assert all(abs(dealt[tile] - 4000 * p) < 4 * (4000 * p) ** 0.5 for tile, p in odds.items())


@each_variant
def test_an_illegal_action_changes_nothing_and_a_clone_is_its_own(game, variant):
    state = next(each for each in states(load(game, variant), 2) if not each.is_chance_node())
    before, clone = seen_by(state, 0), state.clone()
    with pytest.raises(stonetable.IllegalMoveError):
        state.apply_action(state.legal_actions_mask().index(0))
    clone.apply_action(clone.legal_actions()[0])
    assert seen_by(state, 0) == before != seen_by(clone, 0)


@pytest.mark.parametrize("seat", [0, 1])
def test_resampling_changes_the_rivals_hand_and_nothing_that_is_observed(seat):
    changed = 0
    for state in states(load("bulwark", "siege"), 3):
        twin = state.resample_from_infostate(seat, random.Random(len(state.history())).random)
        assert seen_by(twin, seat) == seen_by(state, seat)
        changed += seen_by(twin, 1 - seat) != seen_by(state, 1 - seat)
    assert changed > 30


def test_resampling_gives_each_unit_in_reserve_the_same_chance_of_being_held():
    state = next(
        each for each in states(load("bulwark"), 4) if each.node.plies == 12 and not each.node.odds
    )
    sampler = random.Random(1).random
    twins = [state.resample_from_infostate(0, sampler) for _ in range(300)]
    held = Counter(unit for twin in twins for unit in twin.node.chance_nodes.view(1).hand)
    assert len(held) == 6
    assert all(abs(count - 150) < 35 for count in held.values())


@pytest.mark.parametrize(
    ("game", "search"), [("coterie", mcts.MCTSBot), ("bulwark", ismcts.ISMCTSBot)]
)
def test_a_search_can_spar_with_our_opponents(game, search):
    loaded, rng = load(game), np.random.RandomState(0)
    evaluator = mcts.RandomRolloutEvaluator(1, rng)
    bot = search(loaded, uct_c=1, max_simulations=3, evaluator=evaluator, random_state=rng)
    bot.restart_at = lambda state: None
    ours = Bot(GAMES[game].daily.opponent)
    assert evaluate_bots.evaluate_bots(loaded.new_initial_state(), [bot, ours], rng) == [-1, 1]
