"""The engines and the opponents, against OpenSpiel's games played at random from Python."""

import json
import random
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from statistics import median
from time import process_time

import stonetable
from benchmarks._harness import Builds, Row

_ROUNDS = 40
"""Each round times everything briefly, so that a busy moment slows both sides of a ratio."""

_OPPONENTS = {
    "Curator": ("coterie", "classic", "curator", {"plain": 1300, "compiled": 100}),
    "Warden": ("bulwark", "classic", "warden", {"plain": 400, "compiled": 400}),
    "siege Warden": ("bulwark", "siege", "warden", {"plain": 800, "compiled": 800}),
}


def measure(builds: Builds) -> Iterator[Row]:
    for build, environment in (("plain", builds.plain), ("compiled", builds.compiled)):
        output = subprocess.check_output([sys.executable, "-m", __name__], env=environment)
        yield from _rows(build, json.loads(output))


def _rows(build: str, times: dict[str, list[float]]) -> Iterator[Row]:
    def compared(slow: str, fast: str) -> tuple[float, str]:
        ratio = median(a / b for a, b in zip(times[slow], times[fast], strict=True))
        return ratio, ", ".join(f"{key} {median(times[key]) * 1e6:,.1f} µs" for key in (slow, fast))

    title, plain = f"random moves a second, {build}, over", build == "plain"
    yield Row(
        f"Coterie, {title} `connect_four`'s",
        *compared("connect_four", "Coterie"),
        at_least=1 / 3 if plain else 1,
    )
    yield Row(
        f"Bulwark, {title} `python_tic_tac_toe`'s",
        *compared("python_tic_tac_toe", "Bulwark"),
        at_least=3 if plain else None,
    )
    for name, (*_, targets) in _OPPONENTS.items():
        yield Row(
            f"a {name} move, {build}, in `connect_four` moves",
            *compared(name, "connect_four"),
            at_most=targets[build],
        )


def _peer(name: str, games: int, seed: int) -> float:
    game = import_module("pyspiel").load_game(name)
    states = [game.new_initial_state() for _ in range(games)]
    choice, moves, start = random.Random(seed).choice, 0, process_time()
    for state in states:
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
            moves += 1
    return (process_time() - start) / moves


def _random_play(game: str, games: int, seed: int) -> float:
    positions = [stonetable.deal(game, seed=seed * games + number) for number in range(games)]
    choice, moves, start = random.Random(seed).choice, 0, process_time()
    for position in positions:
        while not position.over:
            position = position.play(choice(position.legal_moves))
            moves += 1
    return (process_time() - start) / moves


def _self_play(game: str, variant: str, name: str, seed: int) -> float:
    player, spent, moves = stonetable.opponent(name), 0.0, 0
    for number in range(3 * seed, 3 * seed + 3):
        position = stonetable.deal(game, variant, seed=number)
        while not position.over:
            view, start = position.view(), process_time()
            move = player.choose(view, number)
            spent, moves = spent + process_time() - start, moves + 1
            position = position.play(move)
    return spent / moves


def _time_this_build() -> dict[str, list[float]]:
    """The mean CPU seconds of a move, by round."""
    import_module("open_spiel.python.games.tic_tac_toe")
    timers: dict[str, Callable[[int], float]] = {
        "Coterie": partial(_random_play, "coterie", 200),
        "connect_four": partial(_peer, "connect_four", 400),
        **{name: partial(_self_play, *who[:3]) for name, who in _OPPONENTS.items()},
        "Bulwark": partial(_random_play, "bulwark", 60),
        "python_tic_tac_toe": partial(_peer, "python_tic_tac_toe", 60),
    }
    rounds = [{name: timer(seed) for name, timer in timers.items()} for seed in range(_ROUNDS)]
    return {name: [each[name] for each in rounds] for name in timers}


if __name__ == "__main__":
    print(json.dumps(_time_this_build()))
