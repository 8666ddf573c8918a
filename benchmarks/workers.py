"""Two workers against one, start-up included. It needs two idle cores."""

import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from statistics import median
from time import perf_counter

from benchmarks._harness import Builds, Row

_GAMES = 3000
_ROUNDS = 3


def elapsed(environment: dict[str, str], games: int, workers: int, commands: int = 1) -> float:
    """Wall-clock seconds for `games` Warden games, split between `commands` run at once."""
    arguments = f"balance bulwark --games {games // commands} --seed 1 --workers {workers} --json"
    command, start = [sys.executable, "-m", "stonetable", *arguments.split()], perf_counter()
    running = [
        subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL)
        for _ in range(commands)
    ]
    if any(each.wait() for each in running):
        raise RuntimeError("A run failed.")
    return perf_counter() - start


def measure(builds: Builds) -> Iterator[Row]:
    run = partial(elapsed, builds.compiled, _GAMES)
    rounds = [(run(2), run(1), run(1, commands=2)) for _ in range(_ROUNDS)]
    two, one, separate = ([_GAMES / time for time in times] for times in zip(*rounds, strict=True))
    # Two virtual cores may be two threads of one real core. Separate commands show that ceiling.
    for name, rates in (("two workers", two), ("two separate commands", separate)):
        yield Row(
            f"Warden games a second, {name}",
            f"{median(rates):.0f}",
            f"one worker: {median(one):.0f}",
            median(a / b for a, b in zip(rates, one, strict=True)),
        )
