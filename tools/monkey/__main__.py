"""Runs the monkey for long, over several seeds: `python -m tools.monkey --help`."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from stonetable.daily.calendar import date_of
from stonetable.export.contents import site_files
from stonetable.export.folder import write_folder
from tools import chromium
from tools.hosting import hosting
from tools.monkey.ledger import FaultError
from tools.monkey.monkey import FIRST_DAY, Monkey
from tools.serving import serving


@contextmanager
def _exported() -> Iterator[str]:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch) / "site"
        write_folder(folder, site_files(date_of(FIRST_DAY)))
        with hosting(folder) as host:
            yield host.address


def _passes(browser: Browser, site: str, seed: int, steps: int) -> bool:
    with closing(Monkey(browser, site, seed)) as monkey:
        try:
            monkey.run(steps)
        except FaultError as fault:
            print(fault, flush=True)
            return False
    finished = monkey.ledger.finished
    dailies = sum(key.startswith("daily.") for key in finished)
    screens = ", ".join(f"{route} {count}" for route, count in monkey.routes.most_common())
    print(
        f"Seed {seed}: no fault in {len(monkey.steps)} actions. Games finished: {len(finished)}, "
        f"of which dailies: {dailies}. Steps by screen: {screens}.",
        flush=True,
    )
    return True


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.monkey")
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3, 4])
    parser.add_argument("--steps", type=int, default=1000, help="for each seed")
    parser.add_argument("--exported", action="store_true", help="use the static site")
    arguments = parser.parse_args()
    with (
        _exported() if arguments.exported else serving() as site,
        sync_playwright() as playwright,
        closing(chromium.launch(playwright)) as browser,
    ):
        passed = [_passes(browser, site, seed, arguments.steps) for seed in arguments.seeds]
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
