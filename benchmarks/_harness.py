"""What benchmarks share: the row that they report, and the two builds to run."""

import os
import sys
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from tools.wheel import install_wheel, using


class Row(NamedTuple):
    """A ratio of two things that were measured in one run, and those two things."""

    measure: str
    figure: float
    source: str
    at_least: float | None = None
    at_most: float | None = None

    def markdown(self) -> str:
        target = met = ""
        if self.at_least is not None:
            target, met = f"at least {self.at_least:.3g}", _yes(self.figure >= self.at_least)
        if self.at_most is not None:
            target, met = f"at most {self.at_most:,g}", _yes(self.figure <= self.at_most)
        figure = f"{self.figure:,.{0 if self.figure >= 20 else 2}f}"
        return f"| {self.measure} | {figure} | {target} | {met} | {self.source} |"


def _yes(met: bool) -> str:
    return "yes" if met else "**no**"


class Builds:
    """For each build, the environment in which a new Python process imports it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.plain = dict(os.environ)

    @cached_property
    def compiled(self) -> dict[str, str]:
        log = install_wheel(self._folder)
        if "plain Python" in log:
            sys.exit(log)
        return using(self._folder)
