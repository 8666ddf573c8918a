"""A step of our PettingZoo environments. The baseline is PettingZoo's own Connect Four."""

import json
import subprocess
import sys
from collections.abc import Iterator

import pettingzoo

from benchmarks._harness import Builds, Row, timing_row
from benchmarks._timers import ENVIRONMENTS, step_time

_ROUNDS = 30


def measure(builds: Builds) -> Iterator[Row]:
    for build, environment in builds.both().items():
        output = subprocess.check_output([sys.executable, "-m", __name__], env=environment)
        for name, times in json.loads(output.splitlines()[-1]).items():
            ours, theirs = zip(*times, strict=True)
            yield timing_row(f"{name}, {build}", ours, "`connect_four_v3`", theirs)


def _time_this_build() -> dict[str, list[tuple[float, float]]]:
    baseline = pettingzoo.make("aec", "classic/connect_four-v3")
    return {
        name: [(timer(seed), step_time(baseline, seed)) for seed in range(_ROUNDS)]
        for name, timer in ENVIRONMENTS.items()
    }


if __name__ == "__main__":
    print(json.dumps(_time_this_build()))
