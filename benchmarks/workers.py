"""Two workers against one, start-up included. It needs two idle cores."""

import subprocess
import sys
from collections.abc import Iterator
from statistics import median
from time import perf_counter

from benchmarks._harness import Builds, Row

_GAMES = 3000
_ROUNDS = 3


def measure(builds: Builds) -> Iterator[Row]:
    environment = builds.compiled

    def rate(workers: int, commands: int = 1) -> float:
        games = _GAMES // commands
        arguments = f"balance bulwark --games {games} --seed 1 --workers {workers} --json"
        command, start = [sys.executable, "-m", "stonetable", *arguments.split()], perf_counter()
        running = [
            subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL)
            for _ in range(commands)
        ]
        if any(each.wait() for each in running):
            raise RuntimeError("A run failed.")
        return _GAMES / (perf_counter() - start)

    rounds = [(rate(2), rate(1), rate(1, commands=2)) for _ in range(_ROUNDS)]
    two, one, apart = zip(*rounds, strict=True)

    def against_one(what: str, rates: tuple[float, ...], at_least: float | None = None) -> Row:
        ratio = median(ours / alone for ours, alone in zip(rates, one, strict=True))
        source = f"{median(one):.0f} and {median(rates):.0f} Warden games a second"
        return Row(f"{what} against one", ratio, source, at_least)

    yield against_one("two workers", two, at_least=1.8)
    # Two cores of a virtual machine may be two threads of one, and then nothing can scale further.
    yield against_one("two unconnected commands", apart)
