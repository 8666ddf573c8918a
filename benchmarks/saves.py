"""Computing the home screen from ten years of saved dailies. The baseline only parses them."""

import json
from collections.abc import Iterator
from time import process_time

from benchmarks._harness import Builds, Row, timing_row
from benchmarks._timers import SAVES, ten_years_of_saves

_ROUNDS = 10


def _parse_time() -> float:
    saves, start = ten_years_of_saves(), process_time()
    list(map(json.loads, saves.values()))
    return process_time() - start


def measure(builds: Builds) -> Iterator[Row]:
    for name, timer in SAVES.items():
        rounds = [(timer(seed), _parse_time()) for seed in range(_ROUNDS)]
        ours, parsing = zip(*rounds, strict=True)
        yield timing_row(name, ours, "parsing their JSON", parsing)
