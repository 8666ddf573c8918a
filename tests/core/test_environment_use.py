"""Pickling the environments, and calling them out of order. It runs on the compiled build too."""

import pickle

import pyspiel
import pytest

import stonetable
from stonetable.envs.openspiel import Bot
from stonetable.envs.pettingzoo import env
from stonetable.games import GAMES

pytestmark = pytest.mark.parametrize("game", GAMES)


def cloned(thing):
    return pickle.loads(pickle.dumps(thing))


def weakest(game):
    return next(iter(GAMES[game].opponents))


def test_a_pickled_environment_plays_on_alike(game):
    table = cloned(env(game))
    table.reset(seed=1)
    table.step(table.opponent_action(weakest(game)))
    twin = cloned(table)
    for each in (table, twin):
        each.step(each.opponent_action(weakest(game)))
    assert twin.position == table.position
    for each in (table, twin):
        each.reset()
    assert twin.position == table.position


def test_every_call_before_reset_says_to_reset(game):
    table = env(game)
    for call in (
        table.last,
        table.render,
        lambda: table.step(0),
        lambda: table.observe("player_0"),
        lambda: table.opponent_action(weakest(game)),
        lambda: next(iter(table.agent_iter())),
        lambda: table.num_agents,
        lambda: table.rewards,
    ):
        with pytest.raises(stonetable.StonetableError, match=r"reset\(\) first"):
            call()


def test_every_call_after_the_end_says_what_to_do(game):
    table = env(game)
    table.reset(seed=1)
    while not table.position.over:
        table.step(table.last()[0]["action_mask"].argmax())
    with pytest.raises(stonetable.IllegalMoveError, match=r"step\(None\)"):
        table.step(0)
    table.step(None)
    table.step(None)
    for call in (table.last, lambda: table.step(None), lambda: table.opponent_action("any")):
        with pytest.raises(stonetable.StonetableError, match=r"reset\(\)"):
            call()


def test_a_pickled_bot_plays_alike_and_explains_a_call_out_of_turn(game):
    bot = Bot(weakest(game), seed=3)
    twin, state = cloned(bot), pyspiel.load_game(f"stonetable_{game}").new_initial_state()
    with pytest.raises(stonetable.IllegalMoveError, match="chance_outcomes"):
        twin.step(state)
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(state.legal_actions()[0])
        else:
            assert twin.step(state) == bot.step(state)
            state.apply_action(bot.step(state))
    for call in (lambda: twin.step(state), lambda: state.apply_action(0)):
        with pytest.raises(stonetable.IllegalMoveError, match="new_initial_state"):
            call()
