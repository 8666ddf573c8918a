"""A step of our PettingZoo environments, against a step of its own Connect Four."""

import json
import random
import subprocess
import sys
from collections.abc import Iterator
from statistics import median
from time import process_time
from typing import Any

import pettingzoo

from benchmarks._harness import Builds, Row
from stonetable.envs.pettingzoo import env
from stonetable.games import GAMES

_ROUNDS = 30
_GAMES = 20


def _step_time(table: Any, seed: int) -> float:
    """CPU seconds to observe, pick a legal action and step, with resets included."""
    choice, steps, start = random.Random(seed).choice, 0, process_time()
    for game in range(_GAMES):
        table.reset(seed=seed * _GAMES + game)
        for _ in table.agent_iter():
            seen, _, over, _, _ = table.last()
            table.step(None if over else choice(seen["action_mask"].view(bool).nonzero()[0]))
            steps += 1
    return (process_time() - start) / steps


def measure(builds: Builds) -> Iterator[Row]:
    for build, environment in (("plain", builds.plain), ("compiled", builds.compiled)):
        output = subprocess.check_output([sys.executable, "-m", __name__], env=environment)
        for name, times in json.loads(output.splitlines()[-1]).items():
            slow, fast = (median(column) * 1e6 for column in zip(*times, strict=True))
            yield Row(
                f"{name}, PettingZoo steps a second, {build}, over `connect_four_v3`'s",
                median(theirs / ours for theirs, ours in times),
                f"connect_four_v3 {slow:.0f} µs, ours {fast:.0f} µs",
                at_least=3,
            )


def _time_this_build() -> dict[str, list[tuple[float, float]]]:
    peer = pettingzoo.make("aec", "classic/connect_four-v3")
    tables = {
        f"{game.title} {variant}": env(game.name, variant)
        for game in GAMES.values()
        for variant in game.variants
    }
    return {
        name: [(_step_time(peer, seed), _step_time(ours, seed)) for seed in range(_ROUNDS)]
        for name, ours in tables.items()
    }


if __name__ == "__main__":
    print(json.dumps(_time_this_build()))
