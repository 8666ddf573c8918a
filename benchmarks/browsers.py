"""How long Python takes to start in WebKit, against Firefox and against a bare Pyodide."""

from collections.abc import Iterator
from time import perf_counter

from benchmarks._bare import RUN, UNTIL_READY, exported_beside_bare
from benchmarks._harness import Builds, Row, timing_row
from tools.browsers.install import ensure
from tools.browsers.launch import launch, resize

_ROUNDS = 5
_UNOPTIMISED = {"JSC_useOMGJIT": "0"}
"""Turns off WebKit's optimising compiler for WebAssembly, which no page can do."""


def _start(engine: str, address: str, *, ours: bool, **variables: str) -> float:
    """From an empty cache until Python can answer. Ours draws the home screen meanwhile."""
    with launch(engine, **variables) as driver:
        resize(driver, 360, 640)
        began = perf_counter()
        driver.get(address if ours else f"{address}bare.html")
        script = f"return ({UNTIL_READY if ours else RUN})(arguments[0])"
        driver.execute_script(script, [f"{address}bare/", ""])
        return perf_counter() - began


def measure(builds: Builds) -> Iterator[Row]:
    ensure()
    with exported_beside_bare() as host:
        rounds = [
            (
                _start("webkit", host.address, ours=True),
                _start("firefox", host.address, ours=True),
                _start("webkit", host.address, ours=False),
                _start("webkit", host.address, ours=True, **_UNOPTIMISED),
            )
            for _ in range(_ROUNDS)
        ]
    webkit, firefox, bare, unoptimised = zip(*rounds, strict=True)
    yield timing_row("the site's start in WebKit", webkit, "in Firefox", firefox)
    yield timing_row("the site's start in WebKit", webkit, "a bare Pyodide in WebKit", bare)
    yield timing_row("the same with no optimising compiler", unoptimised, "in Firefox", firefox)
