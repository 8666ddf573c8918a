"""What the benchmarks share: the rows that they report, and the two builds that they run."""

import os
import sys
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tools.wheel import install_wheel, using

BUILDS = ("plain", "compiled")
HEADER = "| measure | figure | baseline, in the same run | figure / baseline |\n|---|---|---|---|"


class Row(NamedTuple):
    """A figure, a baseline that was measured in the same run, and their ratio."""

    measure: str
    figure: str
    baseline: str
    ratio: float

    def markdown(self) -> str:
        ratio = f"{self.ratio:,.{0 if self.ratio >= 20 else 2}f}"
        return f"| {self.measure} | {self.figure} | {self.baseline} | {ratio} |"


def duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.2f} s"
    return f"{seconds * 1e3:.1f} ms" if seconds >= 1e-3 else f"{seconds * 1e6:.1f} µs"


def timing_row(
    measure: str, times: Sequence[float], baseline: str, baseline_times: Sequence[float]
) -> Row:
    """Summarise interleaved rounds. The ratio is taken in each round, so that load cancels out."""
    return Row(
        measure,
        duration(median(times)),
        f"{baseline}: {duration(median(baseline_times))}",
        median(a / b for a, b in zip(times, baseline_times, strict=True)),
    )


class Builds:
    """For each build, the environment variables that make a new Python process import it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.plain = dict(os.environ)

    @cached_property
    def compiled(self) -> dict[str, str]:
        log = install_wheel(self._folder)
        if "plain Python" in log:
            sys.exit(log)
        return using(self._folder)

    def both(self) -> dict[str, dict[str, str]]:
        return {"plain": self.plain, "compiled": self.compiled}
