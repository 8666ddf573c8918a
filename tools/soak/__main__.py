"""Kills and restarts the server repeatedly, and then measures it under steady load.

The exit status is 1 if any check fails.
"""

import argparse
import asyncio
import random
import statistics
import sys
import time
from contextlib import closing, suppress
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import httpx2
import psutil

from stonetable.online.db.database import open_database
from stonetable.online.db.store import Store
from stonetable.server.tuning import tune_process
from tools.serving import Server
from tools.soak.recipes import Check, report
from tools.soak.rooms import Room, Stats

MAX_MILLISECONDS = 100
MAX_MEGABYTES = 300
MAX_GROWTH = 1.05
MIN_PACE = 0.95

_CONNECT_SECONDS = 300


class Soak:
    def __init__(self, server: Server, count: int, pace: float) -> None:
        self.stats = Stats()
        self.empty_route: list[float] = []
        self.megabytes: list[float] = []
        """The memory in use, sampled each second of the timed phase."""
        self.peak = 0.0
        self.busy = 0.0
        """The server's CPU seconds during the timed phase."""
        self._server = server
        self._pace = pace
        self._server_up = asyncio.Event()
        with httpx2.Client(base_url=server.address, trust_env=False, timeout=60) as web:
            self.rooms = [Room(web, number, self.stats) for number in range(count)]
        self._players = [player for room in self.rooms for player in room.players]

    async def run(self, kills: int, seconds: float) -> None:
        async with asyncio.TaskGroup() as group:
            tasks = [
                group.create_task(each.stay_connected(self._server_up)) for each in self._players
            ]
            tasks += [group.create_task(room.play(self._pace)) for room in self.rooms]
            await self._wait_for_players()
            for kill in range(kills):
                await asyncio.sleep(random.uniform(0.3, 1.5))
                print(f"Kill {kill + 1} of {kills}", file=sys.stderr)
                await self._restart()
            await asyncio.sleep(self._pace)
            print(f"Timing for {seconds:g} s", file=sys.stderr)
            tasks.append(group.create_task(self._time_the_empty_route()))
            await self._time(seconds)
            for task in tasks:
                task.cancel()

    async def lost_moves(self, database: str) -> int:
        """How many acknowledged moves the database does not hold."""
        lost = 0
        with closing(Store(open_database(database))) as store:
            stored = await store.rooms(room.id for room in self.rooms)
            for room in self.rooms:
                saved = stored[room.id]
                rounds = {saved.round: list(saved.position.moves)}
                for round in range(1, saved.round):
                    rounds[round] = (await store.finished_record(saved, round) or {})["moves"]
                for (round, ply), move in room.acknowledged.items():
                    lost += rounds.get(round, [])[ply : ply + 1] != [move]
        return lost

    async def _restart(self) -> None:
        self._measure_memory()
        self._server_up.clear()
        self._server.kill()
        for player in self._players:
            player.connected = False
        await asyncio.to_thread(self._server.start)
        await self._wait_for_players()

    async def _wait_for_players(self) -> None:
        self._server_up.set()
        deadline = time.monotonic() + _CONNECT_SECONDS
        while not all(player.connected for player in self._players):
            if time.monotonic() > deadline:
                raise RuntimeError("The players cannot all connect. Is the machine busy?")
            await asyncio.sleep(0.05)

    async def _time(self, seconds: float) -> None:
        process = psutil.Process(self._server.process.pid)
        before = sum(process.cpu_times()[:2])
        self.stats.timing = True
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            await asyncio.sleep(min(1.0, left))
            self.megabytes.append(self._measure_memory())
        self.stats.timing = False
        self.busy = sum(process.cpu_times()[:2]) - before
        with suppress(TimeoutError):
            async with asyncio.timeout(30):
                while len(self.stats.delays) < self.stats.sent:
                    await asyncio.sleep(0.05)

    async def _time_the_empty_route(self) -> None:
        # A raw socket, so that an HTTP client's own overhead is not counted as the server's delay.
        address = urlsplit(self._server.address)
        reader, writer = await asyncio.open_connection(address.hostname, address.port)
        with closing(writer):
            while True:
                start = time.perf_counter()
                writer.write(b"GET /health/alive HTTP/1.1\r\nHost: localhost\r\n\r\n")
                await reader.readuntil(b"\r\n\r\n")
                self.empty_route.append(time.perf_counter() - start)
                await asyncio.sleep(0.1)

    def _measure_memory(self) -> float:
        server = psutil.Process(self._server.process.pid)
        megabytes = sum(each.memory_info().rss for each in [server, *server.children()]) / 1e6
        self.peak = max(self.peak, megabytes)
        return float(megabytes)


def _percentiles(seconds: list[float]) -> tuple[float, float]:
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    return 1000 * cuts[49], 1000 * cuts[98]


def _checks(soak: Soak, lost: int, options: argparse.Namespace) -> list[Check]:
    stats, third = soak.stats, max(1, len(soak.megabytes) // 3)
    acknowledged = sum(len(room.acknowledged) for room in soak.rooms)
    rate, asked = stats.sent / options.seconds, options.rooms / options.pace
    median, worst = _percentiles(stats.delays)
    empty = "an empty route: {:.1f} and {:.1f} ms".format(*_percentiles(soak.empty_route))
    early, late = map(statistics.mean, (soak.megabytes[:third], soak.megabytes[-third:]))
    return [
        (not lost, f"{lost} of {acknowledged} acknowledged moves lost in {options.kills} kills"),
        (not stats.faults, f"{len(stats.faults)} faults {' '.join(set(stats.faults))}".strip()),
        (rate >= MIN_PACE * asked, f"{rate:.1f} moves a second, of {asked:.1f} asked for"),
        (len(stats.delays) == stats.sent, f"{len(stats.delays)} of {stats.sent} moves arrived"),
        (
            worst <= MAX_MILLISECONDS,
            f"to the other player: median {median:.1f} ms, 99th percentile {worst:.1f} ms; {empty}",
        ),
        (soak.peak < MAX_MEGABYTES, f"memory, workers included: at most {soak.peak:.0f} MB"),
        (late <= MAX_GROWTH * early, f"{early:.0f} MB in the first third, {late:.0f} in the last"),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(prog="make soak", description=__doc__)
    parser.add_argument("--rooms", type=int, default=500)
    parser.add_argument("--pace", type=float, default=3, help="seconds between a room's moves")
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--seconds", type=float, default=80, help="how long to time it for")
    options = parser.parse_args()
    tune_process()
    with TemporaryDirectory() as folder:
        database = f"sqlite:///{folder}/games.db"
        with Server(
            database, "--max-rooms", str(options.rooms), "--log-level", "warning"
        ) as server:
            soak = Soak(server, options.rooms, options.pace)
            asyncio.run(soak.run(options.kills, options.seconds))
            server.kill()
        checks = _checks(soak, asyncio.run(soak.lost_moves(database)), options)
    status = report(checks)
    print(f"The server worked for {1000 * soak.busy / soak.stats.sent:.1f} ms a move.")
    load = psutil.getloadavg()[0]
    print(f"{options.rooms} rooms, {psutil.cpu_count()} cores, load average {load:.1f}")
    return status


if __name__ == "__main__":
    sys.exit(main())
