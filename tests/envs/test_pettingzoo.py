import copy
import random
import subprocess
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import stonetable
from stonetable.envs.pettingzoo import env
from stonetable.games import GAMES
from tests.positions import ENCODED, bulwark, coterie

each_variant = pytest.mark.parametrize(("game", "variant"), ENCODED)


def play_through(environment, seed):
    """Everything that the agents are given in one game."""
    chooser, given = random.Random(seed), []
    environment.reset(seed=seed)
    for agent in environment.agent_iter():
        seen, reward, over, _, _ = environment.last()
        legal = np.flatnonzero(seen["action_mask"])
        assert sorted(map(environment.move_of, legal)) == sorted(environment.position.legal_moves)
        given.append((agent, seen["observation"].tolist(), reward, over))
        environment.step(None if over else chooser.choice(legal))
    return given


@each_variant
@pytest.mark.filterwarnings("ignore:Observation space for each", "ignore:Action mask numpy")
def test_pettingzoos_own_tests(game, variant, capsys):
    api_test(env(game, variant), num_cycles=50)
    seed_test(lambda: env(game, variant))
    assert "Passed API test" in capsys.readouterr().out


@each_variant
def test_an_illegal_action_leaves_no_trace(game, variant):
    environment = env(game, variant)
    environment.reset(seed=1)
    illegal = np.flatnonzero(environment.last()[0]["action_mask"] == 0)[0]
    for action, cause in (
        (illegal, "not in the hand"),
        (-1, "An action is"),
        (None, "An action is"),
    ):
        with pytest.raises(stonetable.StonetableError, match=cause):
            environment.step(action)
    assert environment.position == stonetable.deal(game, variant, seed=1)
    assert play_through(environment, 2) == play_through(env(game, variant), 2)


@each_variant
def test_the_last_ply_is_observed_with_its_reward(game, variant):
    environment = env(game, variant)
    *_, before, first, second = play_through(environment, 3)
    winner = environment.position.outcome().winner
    assert {first[0]: first[2], second[0]: second[2]} == {
        f"player_{seat}": 0 if winner is None else 1 if seat == winner else -1 for seat in (0, 1)
    }
    assert second[0] == before[0]
    assert second[1] != before[1]


@each_variant
def test_an_unseeded_reset_keeps_the_variant_and_a_copy_is_its_own(game, variant):
    environment = env(game, variant)
    environment.reset(seed=1)
    first = environment.position
    environment.reset()
    assert (environment.position.variant, environment.position != first) == (variant, True)
    twin = copy.deepcopy(environment)
    twin.step(twin.opponent_action(next(iter(GAMES[game].opponents))))
    assert (len(twin.position.moves), len(environment.position.moves)) == (1, 0)


def test_nothing_shows_the_rivals_hand():
    environment = env("bulwark", "siege", render_mode="ansi")

    def shown():
        seen = environment.observe("player_0")
        return seen["observation"].tolist(), seen["action_mask"].tolist(), environment.render()

    environment.reset(seed=5)
    real, before = environment.position, shown()
    environment._position = real.view(0).imagine(random.Random(1).randrange)
    assert set(environment.position.hands[1]) != set(real.hands[1])
    assert shown() == before


@pytest.mark.parametrize(
    ("extra", "package"), [("pettingzoo", "pettingzoo"), ("openspiel", "pyspiel")]
)
def test_a_missing_extra_says_what_to_install(extra, package):
    code = f"import sys; sys.modules[{package!r}] = None; import stonetable.envs.{extra}"
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert f"pip install '.[{extra}]'" in ran.stderr


def test_an_observation_is_laid_out_as_the_manual_says():
    environment = env("coterie")
    environment._position = coterie("2103@a1", "0001@b1")
    a1, b1, *_ = cells = environment.observe("player_1")["observation"][:96].reshape(16, 6).tolist()
    assert (a1, b1) == ([1, 0, 1, 0, 0, 2], [1, 0, 0, 0, 0, 1])
    assert not np.any(cells[2:])
    environment.reset(seed=1)
    hands = environment.observe("player_1")["observation"][96:].tolist()
    first, second = ("".join(sorted(hand)) for hand in environment.position.hands)
    assert hands == [*map(int, second + first), 1, 0]

    environment = env("bulwark", "siege")
    environment._position = bulwark("knight@a1:N", "ram@b1:W", high_ground=["a1", "c3", "e5"])
    seen = environment.observe("player_0")["observation"].tolist()
    assert seen[:18] == [1, 0, 1, 1, 0, 1, *[0] * 12]
    assert seen[18:36] == [0, 1, 3, 0, *[0] * 7, 1, *[0] * 6]
    assert (seen[463], seen[477], seen[491], seen[492:]) == (3, 12, 11, [0, 0, 0, 4, 0, 1])
