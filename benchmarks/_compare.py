"""Compares the working tree with a git revision: `make bench ARGS="--against REVISION"`.

Each side runs the same workloads in its own process. The sides take turns, and swap order in
every round, so that a busy moment slows both.
"""

import json
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from benchmarks import _timers, workers
from benchmarks._harness import Row, timing_row
from tools.wheel import ROOT, using

_CPU_BENCHMARKS = {
    "engines": [*_timers.RANDOM_PLAY, *_timers.OPPONENTS, *_timers.MASTERS],
    "environments": [*_timers.ENVIRONMENTS],
    "saves": [*_timers.SAVES],
}
NAMES = [*_CPU_BENCHMARKS, "workers"]
ROUNDS = 20
_WORKER_ROUNDS = 3
_WORKER_GAMES = 600

_COMPILE = """
import shutil, sys
from pathlib import Path
from tools.compiler import compile_engines

folder = Path(sys.argv[1])
for file, path in compile_engines(folder).items():
    shutil.copy(file, folder / path)
"""


def compare(
    revision: str, names: Sequence[str], builds: Sequence[str], rounds: int, folder: Path
) -> Iterator[Row]:
    """Rows whose baseline is `revision`. The workers are timed on the last of `builds`."""
    trees = [_copy_working_tree(folder / "new"), check_out(revision, folder / "old")]
    return _rows(revision, names, builds, rounds, trees)


def _rows(
    revision: str, names: Sequence[str], builds: Sequence[str], rounds: int, trees: list[Path]
) -> Iterator[Row]:
    timers = [timer for name in names for timer in _CPU_BENCHMARKS.get(name, [])]
    for build in builds:
        with ThreadPoolExecutor() as pool:
            new, old = pool.map(partial(_prepare, build), trees)
        with _timer_process(new) as time_new, _timer_process(old) as time_old:
            for name in timers:
                times = _interleave(partial(time_new, name), partial(time_old, name), rounds)
                yield timing_row(f"{name}, {build}", times[0], revision, times[1])
    if "workers" in names:
        for count in (1, 2):
            sides = (partial(_time_workers, path, count) for path in (new, old))
            times = _interleave(next(sides), next(sides), min(rounds, _WORKER_ROUNDS))
            measure = f"{_WORKER_GAMES} Warden games with --workers {count}, {builds[-1]}, elapsed"
            yield timing_row(measure, times[0], revision, times[1])


def _interleave(
    first: Callable[[int], float], second: Callable[[int], float], rounds: int
) -> tuple[list[float], list[float]]:
    """Each timer's times. Round 0 warms up imports and caches, and is dropped."""
    times: tuple[list[float], list[float]] = ([], [])
    for seed in range(rounds + 1):
        for side in (seed % 2, 1 - seed % 2):
            times[side].append((first, second)[side](seed))
    return times[0][1:], times[1][1:]


def _time_workers(path: Path, count: int, seed: int) -> float:
    # The warm-up only has to write the bytecode, which a few games do.
    return workers.elapsed(using(path), _WORKER_GAMES if seed else 4, count)


def _copy_working_tree(folder: Path) -> Path:
    """A copy puts both sides on one file system, and is safe from edits during the run."""
    skipped = shutil.ignore_patterns("client", "__pycache__")
    for name in ("src", "tools"):
        shutil.copytree(ROOT / name, folder / name, ignore=skipped)
    return folder


def check_out(revision: str, folder: Path) -> Path:
    command = ["git", "archive", "--end-of-options", revision, "src", "tools"]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True)
    if archive.returncode:
        sys.exit(f"Cannot read revision {revision!r}: {archive.stderr.decode().strip()}")
    folder.mkdir()
    subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)
    return folder


def _prepare(build: str, tree: Path) -> Path:
    """The folder to import the package from. Each tree is compiled by its own `tools.compiler`."""
    if build == "plain":
        return tree / "src"
    folder = tree / "compiled"
    folder.mkdir()
    subprocess.run([sys.executable, "-c", _COMPILE, folder], cwd=tree, check=True)
    return folder


@contextmanager
def _timer_process(path: Path) -> Iterator[Callable[[str, int], float]]:
    """Start a process that imports the package from `path`, and runs timers on request."""
    with subprocess.Popen(
        [sys.executable, "-m", _timers.__name__],
        cwd=ROOT,
        env=using(path) | {"PYTHONHASHSEED": "0"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:

        def read() -> str:
            if not process.stdout or not (line := process.stdout.readline()):
                sys.exit(f"The benchmark failed on {path}.")
            return str(line)

        def run(name: str, seed: int) -> float:
            print(json.dumps([name, seed]), file=process.stdin, flush=True)
            return float(read())

        # Otherwise an installed copy could be compared with itself, and would always tie.
        if not (imported := Path(json.loads(read()))).is_relative_to(path):
            sys.exit(f"Python imported {imported}, and not the package in {path}.")
        yield run
