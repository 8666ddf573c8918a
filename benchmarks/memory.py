"""Whether the lab's peak memory grows with the number of games."""

import os
import subprocess
import sys
from collections.abc import Iterator

from benchmarks._harness import Builds, Row

_GAMES = 1000


def measure(builds: Builds) -> Iterator[Row]:
    def peak(games: int) -> float:
        """In MB, of the largest process: the command itself, or a worker."""
        arguments = f"balance coterie --games {games} --seed 1 --workers 2 --json"
        command = [sys.executable, "-m", "stonetable", *arguments.split()]
        with subprocess.Popen(command, env=builds.compiled, stdout=subprocess.DEVNULL) as process:
            _, status, usage = os.wait4(process.pid, 0)
        if status:
            raise subprocess.CalledProcessError(status, command)
        return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)

    few, many = peak(_GAMES), peak(10 * _GAMES)
    yield Row(
        f"peak memory, {10 * _GAMES:,} Curator games",
        f"{many:.1f} MB",
        f"{_GAMES:,} games: {few:.1f} MB",
        many / few,
    )
