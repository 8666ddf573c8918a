"""Two workers against one, start-up included. It needs two idle cores."""

import subprocess
import sys
from collections.abc import Iterator
from time import perf_counter

from benchmarks._harness import Builds, Row

_GAMES = 3000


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

    one, two, apart = rate(1), rate(2), rate(1, commands=2)
    source = "{:.0f} and {:.0f} Warden games a second".format
    yield Row("two workers against one", two / one, source(one, two), at_least=1.8)
    # Two cores of a virtual machine may be two threads of one, and then nothing can scale further.
    yield Row("two unconnected commands against one", apart / one, source(one, apart))
