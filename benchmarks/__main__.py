"""Runs the benchmarks that are named, or all of them, and prints a Markdown table."""

import argparse
import pkgutil
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import benchmarks
from benchmarks._harness import Builds


def main() -> None:
    found = pkgutil.iter_modules(benchmarks.__path__)
    known = [module.name for module in found if not module.name.startswith("_")]
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", help=", ".join(known))
    names = parser.parse_args().names or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"there is no benchmark {unknown[0]!r}")
    with TemporaryDirectory() as folder:
        builds = Builds(Path(folder))
        print("| measure | figure | target | met | from |\n|---|---|---|---|---|")
        for name in names:
            for row in import_module(f"benchmarks.{name}").measure(builds):
                print(row.markdown(), flush=True)


main()
