"""The exported site in Chromium: its start-up time, and how long its opponents think."""

import json
import shutil
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from statistics import mean, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from benchmarks._harness import Builds, Row, timing_row
from stonetable.export.contents import site_files
from stonetable.export.folder import write_folder
from tools import chromium
from tools.hosting import hosting
from tools.node import PYODIDE, run_in_pyodide
from tools.runtime import compile_bytecode, install_runtime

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
_WORKER = """
onmessage = async ({ data: [folder, script] }) => {
  // A script runs on the export's Pyodide, whose files end in .js.
  const load = (name) => import(`${folder}${name}.${script ? "js" : "mjs"}`);
  const createPyodideModule = script ? (await load("pyodide.asm")).default : undefined;
  const { loadPyodide } = await load("pyodide");
  const pyodide = await loadPyodide({ indexURL: folder, createPyodideModule });
  if (script) {
    const ours = await (await fetch(`${folder}stonetable.zip`)).arrayBuffer();
    pyodide.FS.writeFile("/ours.zip", new Uint8Array(ours));
    pyodide.runPython("import sys; sys.path.insert(0, '/ours.zip')");
  }
  postMessage(pyodide.runPython(script || "1"));
};
"""
_RUN = """(job) => new Promise((resolve, reject) => {
  const worker = new Worker("bare.js", { type: "module" });
  worker.onmessage = ({ data }) => resolve(data);
  worker.onerror = reject;
  worker.postMessage(job);
})"""
_UNTIL_READY = """() => new Promise((resolve) => {
  const look = () => document.querySelector(".engine") || resolve();
  new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
  look();
})"""


def measure(builds: Builds) -> Iterator[Row]:
    compile_bytecode(exact=True)
    install_runtime()
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        write_folder(folder, site_files(date.today()))
        shutil.copytree(PYODIDE, folder / "bare")
        (folder / "bare.html").write_text("<!doctype html><link rel=icon href=data:,>")
        (folder / "bare.js").write_text(_WORKER)
        browser = chromium.launch(playwright)
        with hosting(folder) as host:
            yield from _start_up(browser, host.address)
            yield from _thinking(browser, host.address, next(folder.glob("python-*")))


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
                page.evaluate(_UNTIL_READY)
            else:
                page.evaluate(_RUN, [f"{address}bare/", ""])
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
            return str(page.evaluate(_RUN, [f"{address}{python.name}/", script]))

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
