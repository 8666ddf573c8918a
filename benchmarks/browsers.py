"""How long Python takes to start in WebKit, against Firefox and against a bare Pyodide."""

from collections.abc import Iterator
from time import perf_counter

from benchmarks._bare import RUN, UNTIL_READY, exported_beside_bare
from benchmarks._harness import Builds, Row, timing_row
from tools.browsers.install import ensure
from tools.browsers.launch import ENGINES, launch, resize

_ROUNDS = 3


def _start(engine: str, address: str, *, ours: bool) -> float:
    """From an empty cache until Python can answer. Ours draws the home screen meanwhile."""
    with launch(engine) as driver:
        resize(driver, 360, 640)
        began = perf_counter()
        driver.get(address if ours else f"{address}bare.html")
        script = f"return ({UNTIL_READY if ours else RUN})(arguments[0])"
        driver.execute_script(script, [f"{address}bare/", ""])
        return perf_counter() - began


def measure(builds: Builds) -> Iterator[Row]:
    ensure()
    times: dict[tuple[str, bool], list[float]] = {
        (engine, ours): [] for engine in ENGINES for ours in (True, False)
    }
    with exported_beside_bare() as host:
        for _ in range(_ROUNDS):
            for (engine, ours), taken in times.items():
                taken.append(_start(engine, host.address, ours=ours))
    site, bare = times["webkit", True], times["webkit", False]
    yield timing_row("the site's start in WebKit", site, "in Firefox", times["firefox", True])
    yield timing_row("the site's start in WebKit", site, "a bare Pyodide there", bare)
    yield timing_row(
        "a bare Pyodide's start in WebKit", bare, "in Firefox", times["firefox", False]
    )
