"""The engines and the opponents. The baselines are OpenSpiel's games, played at random."""

import json
import random
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from importlib import import_module
from time import process_time

from benchmarks._harness import Builds, Row, timing_row
from benchmarks._timers import OPPONENTS, RANDOM_PLAY, Timer

_ROUNDS = 40
"""Each round times everything briefly, so that a busy moment slows both sides of a ratio."""


def measure(builds: Builds) -> Iterator[Row]:
    for build, environment in builds.both().items():
        output = subprocess.check_output([sys.executable, "-m", __name__], env=environment)
        times = json.loads(output)
        for name in RANDOM_PLAY | OPPONENTS:
            baseline = "python_tic_tac_toe" if "Bulwark" in name else "connect_four"
            yield timing_row(f"{name}, {build}", times[name], f"`{baseline}`", times[baseline])


def _openspiel_move(name: str, games: int, seed: int) -> float:
    game = import_module("pyspiel").load_game(name)
    states = [game.new_initial_state() for _ in range(games)]
    choice, moves, start = random.Random(seed).choice, 0, process_time()
    for state in states:
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
            moves += 1
    return (process_time() - start) / moves


def _time_this_build() -> dict[str, list[float]]:
    """The mean CPU seconds of a move, by round."""
    import_module("open_spiel.python.games.tic_tac_toe")
    timers: dict[str, Timer] = {
        "connect_four": partial(_openspiel_move, "connect_four", 400),
        **RANDOM_PLAY,
        "python_tic_tac_toe": partial(_openspiel_move, "python_tic_tac_toe", 60),
        **OPPONENTS,
    }
    rounds = [{name: timer(seed) for name, timer in timers.items()} for seed in range(_ROUNDS)]
    return {name: [each[name] for each in rounds] for name in timers}


if __name__ == "__main__":
    print(json.dumps(_time_this_build()))
