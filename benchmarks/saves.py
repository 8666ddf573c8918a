"""Working out the home screen from ten years of saved dailies."""

import json
from collections.abc import Callable, Iterator
from statistics import median
from time import process_time

from benchmarks._harness import Builds, Row
from stonetable.api.dispatch import dispatch
from stonetable.daily.calendar import date_of
from stonetable.daily.entries import Entry, Result, key_of
from stonetable.games import GAMES

_DAYS = 3653


def _time(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def measure(builds: Builds) -> Iterator[Row]:
    saves = {
        key_of(game, day): Entry(day, day, "00" * 25, Result(2**41, day, 1, 2, 3)).text()
        for game in GAMES
        for day in range(1, _DAYS + 1)
    }
    now = {"date": date_of(_DAYS).isoformat(), "at": 0}
    request = json.dumps({"now": now, "saves": saves, "backed_up": 0})
    if not dispatch("home", request)[0]:
        raise RuntimeError("The saves were refused.")
    times = [
        (
            _time(lambda: dispatch("home", request)),
            _time(lambda: list(map(json.loads, saves.values()))),
        )
        for _ in range(10)
    ]
    ours, bare = (median(column) * 1e3 for column in zip(*times, strict=True))
    yield Row(
        "the home screen from ten years of dailies, over only parsing their JSON",
        ours / bare,
        f"{ours:.0f} ms, {bare:.0f} ms",
    )
