"""Two workers against one, start-up included. It needs two idle cores."""

import subprocess
import sys
from collections.abc import Iterator
from time import perf_counter

from benchmarks._harness import Builds, Row

_GAMES = 3000


def measure(builds: Builds) -> Iterator[Row]:
    environment = builds.compiled

    def rate(workers: int) -> float:
        arguments = f"balance bulwark --games {_GAMES} --seed 1 --workers {workers} --json"
        start = perf_counter()
        subprocess.check_output(
            [sys.executable, "-m", "stonetable", *arguments.split()], env=environment
        )
        return _GAMES / (perf_counter() - start)

    one, two = rate(1), rate(2)
    source = f"{one:.0f} and {two:.0f} Warden games a second"
    yield Row("two workers against one", two / one, source, at_least=1.8)
