"""Whether a command's peak memory grows with the number of games that it plays or reads."""

import os
import subprocess
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks._harness import Builds, Row

_FEW, _MANY = 2_000, 20_000
_MATCH = "match coterie random random --games {games} --seed 1 --workers 1 --save games --json"
_COMMANDS = {
    "`balance`": "balance coterie --opponent random --games {games} --seed 1 --workers 2 --json",
    "`match --save`": _MATCH,
    "`match --resume`, finished": f"{_MATCH} --resume",
    "`replay --json`": "replay games --json",
    "`replay --json`, of one list": "replay list --json",
}


def _peak(arguments: str, folder: Path, environment: Mapping[str, str]) -> float:
    """In MB, of the largest process: the command itself, or a worker."""
    command = [sys.executable, "-m", "stonetable", *arguments.split()]
    with subprocess.Popen(
        command, cwd=folder, env=environment, stdout=subprocess.DEVNULL
    ) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise subprocess.CalledProcessError(status, command)
    return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def _write_list(folder: Path) -> None:
    # A line at a time, since a child's peak starts from this process's size.
    with (folder / "games").open() as lines, (folder / "list").open("w") as file:
        for index, line in enumerate(lines):
            file.write(("," if index else "[") + line.strip())
        file.write("]")


def _peaks(games: int, environment: Mapping[str, str]) -> Iterator[float]:
    with TemporaryDirectory() as folder:
        for arguments in _COMMANDS.values():
            if " list " in arguments:
                _write_list(Path(folder))
            yield _peak(arguments.format(games=games), Path(folder), environment)


def measure(builds: Builds) -> Iterator[Row]:
    peaks = (_peaks(games, builds.compiled) for games in (_FEW, _MANY))
    for title, few, many in zip(_COMMANDS, *peaks, strict=True):
        yield Row(
            f"peak memory, {title}, {_MANY:,} games",
            f"{many:.1f} MB",
            f"{_FEW:,} games: {few:.1f} MB",
            many / few,
        )
