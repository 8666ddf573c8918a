"""Runs the named benchmarks, or all of them, and prints a Markdown table."""

import argparse
import pkgutil
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import benchmarks
from benchmarks import _compare
from benchmarks._harness import BUILDS, HEADER, Builds, Row


def _measure(names: list[str], folder: Path) -> Iterator[Row]:
    builds = Builds(folder)
    for name in names:
        yield from import_module(f"benchmarks.{name}").measure(builds)


def main() -> None:
    found = pkgutil.iter_modules(benchmarks.__path__)
    known = [module.name for module in found if not module.name.startswith("_")]
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", help=", ".join(known))
    group = parser.add_argument_group(f"comparing revisions ({', '.join(_compare.NAMES)})")
    group.add_argument("--against", metavar="REVISION", help="use this git revision as baseline")
    group.add_argument("--build", choices=BUILDS, help="compare only this build")
    group.add_argument("--rounds", type=int, help=f"default {_compare.ROUNDS}")
    options = parser.parse_args()
    if options.against:
        known = _compare.NAMES
    elif options.build or options.rounds is not None:
        parser.error("--build and --rounds need --against")
    if options.rounds is not None and options.rounds < 1:
        parser.error("--rounds must be at least 1")
    names = options.names or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"{unknown[0]!r} is not one of: {', '.join(known)}")
    with TemporaryDirectory() as folder:
        if options.against:
            builds = [options.build] if options.build else BUILDS
            rounds = options.rounds or _compare.ROUNDS
            rows = _compare.compare(options.against, names, builds, rounds, Path(folder))
        else:
            rows = _measure(names, Path(folder))
        print(HEADER, flush=True)
        for row in rows:
            print(row.markdown(), flush=True)


main()
