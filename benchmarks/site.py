"""The exported site in Chromium: its start-up time, and how long its opponents think."""

import json
from collections.abc import Iterator
from pathlib import Path
from statistics import mean, quantiles
from time import perf_counter, process_time
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from benchmarks._bare import RUN, UNTIL_READY, exported_beside_bare
from benchmarks._harness import Builds, Row, timing_row
from tools import chromium
from tools.node import run_in_pyodide

_STARTS = 3
_PASSES = 3
"""Each pass uses a new worker. A move counts at its quickest, which filters out machine load."""

_OPPONENTS = {
    "Curator": ["coterie", "classic", "curator"],
    "Warden": ["bulwark", "classic", "warden"],
    "siege Warden": ["bulwark", "siege", "warden"],
}
_MASTERS = {
    "Doyen": ["coterie", "classic", "doyen"],
    "Sovereign": ["bulwark", "classic", "sovereign"],
}
_MASTERS_GAMES = 4
_THINK = """
import json, stonetable
from time import perf_counter

def think(clock, games, game, variant, name):
    player = stonetable.opponent(name)
    for seed in range(games):
        position = stonetable.deal(game, variant, seed=seed)
        while not position.over:
            view, start = position.view(), clock()
            move = player.choose(view, seed)
            yield 1000 * (clock() - start)
            position = position.play(move)

def times(clock, players, games=20):
    return json.dumps([list(think(clock, games, *each)) for each in players])
"""
_IN_NODE = """
import js, sys
sys.path.insert(0, "/mounted/stonetable.zip")

def thread_time():
    usage = js.process.threadCpuUsage()
    return (usage.user + usage.system) / 1e6
"""


def measure(builds: Builds) -> Iterator[Row]:
    with exported_beside_bare() as host, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        yield from _start_up(browser, host.address)
        yield from _thinking(browser, host.address, next(host.folder.glob("python-*")))


def _start_up(browser: Browser, address: str) -> Iterator[Row]:
    """From an empty cache until Python can answer. Ours draws the home screen meanwhile."""
    devtools = browser.new_browser_cdp_session()

    def cpu() -> dict[int, float]:
        processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
        return {process["id"]: process["cpuTime"] for process in processes}

    def start(*, ours: bool) -> tuple[float, float]:
        phone: Any = {"viewport": {"width": 360, "height": 640}, "reduced_motion": "reduce"}
        with browser.new_context(service_workers="block", **phone) as context:
            page = context.new_page()
            before, began = cpu(), perf_counter()
            page.goto(address if ours else f"{address}bare.html")
            if ours:
                page.evaluate(UNTIL_READY)
            else:
                page.evaluate(RUN, [f"{address}bare/", ""])
            spent = sum(time - before.get(process, 0) for process, time in cpu().items())
            return perf_counter() - began, spent

    pairs = [(start(ours=True), start(ours=False)) for _ in range(_STARTS)]
    for index, clock in enumerate(("elapsed time", "CPU time")):
        ours, bare = ([pair[side][index] for pair in pairs] for side in (0, 1))
        yield timing_row(f"the site's start, {clock}", ours, "a bare Pyodide", bare)


def _thinking(browser: Browser, address: str, python: Path) -> Iterator[Row]:
    """A browser has no CPU clock, so moves are also timed in Node, which has the same V8."""
    players = list(_OPPONENTS.values())
    namespace: dict[str, Any] = {}
    exec(_THINK, namespace)

    def in_browser(players: list[list[str]], games: int = 20) -> str:
        with browser.new_page() as page:
            page.goto(f"{address}bare.html")
            script = f"{_THINK}\ntimes(perf_counter, {players}, {games})"
            return str(page.evaluate(RUN, [f"{address}{python.name}/", script]))

    cpython = _99th_percentiles([namespace["times"](process_time, players)])
    script = f"{_IN_NODE}{_THINK}\nprint(times(thread_time, {players}))"
    for where, passes in (
        ("Chromium, elapsed", [in_browser(players) for _ in range(_PASSES)]),
        ("Node, CPU", [run_in_pyodide(script, python, python)]),
    ):
        for name, slow in _99th_percentiles(passes).items():
            yield Row(
                f"a {name} move in {where} time, 99th percentile",
                f"{slow:.1f} ms",
                f"plain CPython: {cpython[name]:.1f} ms",
                slow / cpython[name],
            )
    for name, player in _MASTERS.items():
        (ours,) = json.loads(in_browser([player], _MASTERS_GAMES))
        (plain,) = json.loads(namespace["times"](process_time, [player], _MASTERS_GAMES))
        yield Row(
            f"a {name} move in Chromium, mean elapsed time",
            f"{mean(ours):.0f} ms (longest {max(ours):,.0f} ms)",
            f"plain CPython: {mean(plain):.0f} ms",
            mean(ours) / mean(plain),
        )


def _99th_percentiles(passes: list[str]) -> dict[str, float]:
    by_opponent = zip(_OPPONENTS, *map(json.loads, passes), strict=True)
    return {
        name: quantiles(map(min, zip(*times, strict=True)), n=100)[-1]
        for name, *times in by_opponent
    }
