"""The server's CPU time for an online move. The baseline is a release, playing at the same time."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks._compare import check_out
from benchmarks._harness import Builds, Row, timing_row
from tools.serving import Server
from tools.soak.__main__ import Soak
from tools.wheel import using

_RELEASE = "3a6ad68"
_ROOMS = 60
_PACE = 0.75
_SECONDS = 20
"""Long enough for a whole game in every room, since a game's first moves cost the most."""


async def _play(soaks: list[Soak]) -> None:
    await asyncio.gather(*(soak.run(kills=0, seconds=_SECONDS) for soak in soaks))


def measure(builds: Builds) -> Iterator[Row]:
    with TemporaryDirectory() as folder, ExitStack() as servers:
        release = using(check_out(_RELEASE, Path(folder, "release")) / "src")
        soaks = []
        for name, environment in (("now", builds.plain), ("release", release)):
            server = Server(f"sqlite:///{folder}/{name}.db", environment=environment)
            soaks.append(Soak(servers.enter_context(server), _ROOMS, _PACE))
        asyncio.run(_play(soaks))
    if faults := [fault for soak in soaks for fault in soak.stats.faults]:
        raise RuntimeError(faults[0])
    now, then = ([soak.busy / soak.stats.sent] for soak in soaks)
    yield timing_row(f"an online move, over {soaks[0].stats.sent:,} moves", now, _RELEASE, then)
