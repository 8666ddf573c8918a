"""First the server is killed again and again. Then it is left alone, and timed.

The exit status is 1 if a target is missed.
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
from tools.soak.rooms import Room, Tally

MOST_MILLISECONDS = 100
MOST_MEGABYTES = 300
MOST_GROWTH = 1.05
LEAST_PACE = 0.95

_GATHERING_SECONDS = 300


class Soak:
    def __init__(self, server: Server, count: int, pace: float) -> None:
        self.tally = Tally()
        self.empty_route: list[float] = []
        self.megabytes: list[float] = []
        """Each second while timing."""
        self.peak = 0.0
        self.busy = 0.0
        """The server's processor seconds while timing."""
        self._server = server
        self._pace = pace
        self._server_up = asyncio.Event()
        with httpx2.Client(base_url=server.address, trust_env=False, timeout=60) as web:
            self.rooms = [Room(web, number, self.tally) for number in range(count)]
        self._players = [player for room in self.rooms for player in room.players]

    async def run(self, kills: int, seconds: float) -> None:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(each.attend(self._server_up)) for each in self._players]
            tasks += [group.create_task(room.play(self._pace)) for room in self.rooms]
            await self._gather()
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
                kept = stored[room.id]
                rounds = {kept.round: list(kept.position.moves)}
                for round in range(1, kept.round):
                    rounds[round] = (await store.finished_record(kept, round) or {})["moves"]
                for (round, ply), move in room.acknowledged.items():
                    lost += rounds.get(round, [])[ply : ply + 1] != [move]
        return lost

    async def _restart(self) -> None:
        self._weigh()
        self._server_up.clear()
        self._server.kill()
        for player in self._players:
            player.connected = False
        await asyncio.to_thread(self._server.start)
        await self._gather()

    async def _gather(self) -> None:
        self._server_up.set()
        deadline = time.monotonic() + _GATHERING_SECONDS
        while not all(player.connected for player in self._players):
            if time.monotonic() > deadline:
                raise RuntimeError("The players cannot all connect. Is the machine busy?")
            await asyncio.sleep(0.05)

    async def _time(self, seconds: float) -> None:
        process = psutil.Process(self._server.process.pid)
        before = sum(process.cpu_times()[:2])
        self.tally.timing = True
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            await asyncio.sleep(min(1.0, left))
            self.megabytes.append(self._weigh())
        self.tally.timing = False
        self.busy = sum(process.cpu_times()[:2]) - before
        with suppress(TimeoutError):
            async with asyncio.timeout(30):
                while len(self.tally.delays) < self.tally.sent:
                    await asyncio.sleep(0.05)

    async def _time_the_empty_route(self) -> None:
        address = urlsplit(self._server.address)
        reader, writer = await asyncio.open_connection(address.hostname, address.port)
        with closing(writer):
            while True:
                start = time.perf_counter()
                writer.write(b"GET /health/alive HTTP/1.1\r\nHost: localhost\r\n\r\n")
                await reader.readuntil(b"\r\n\r\n")
                self.empty_route.append(time.perf_counter() - start)
                await asyncio.sleep(0.1)

    def _weigh(self) -> float:
        server = psutil.Process(self._server.process.pid)
        megabytes = sum(each.memory_info().rss for each in [server, *server.children()]) / 1e6
        self.peak = max(self.peak, megabytes)
        return float(megabytes)


def _percentiles(seconds: list[float]) -> tuple[float, float]:
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    return 1000 * cuts[49], 1000 * cuts[98]


def _findings(soak: Soak, lost: int, options: argparse.Namespace) -> list[tuple[bool, str]]:
    tally, third = soak.tally, max(1, len(soak.megabytes) // 3)
    acknowledged = sum(len(room.acknowledged) for room in soak.rooms)
    rate, asked = tally.sent / options.seconds, options.rooms / options.pace
    median, worst = _percentiles(tally.delays)
    empty = "an empty route: {:.1f} and {:.1f} ms".format(*_percentiles(soak.empty_route))
    early, late = map(statistics.mean, (soak.megabytes[:third], soak.megabytes[-third:]))
    return [
        (not lost, f"{lost} of {acknowledged} acknowledged moves lost in {options.kills} kills"),
        (not tally.faults, f"{len(tally.faults)} faults {' '.join(set(tally.faults))}".strip()),
        (rate >= LEAST_PACE * asked, f"{rate:.1f} moves a second, of {asked:.1f} asked for"),
        (len(tally.delays) == tally.sent, f"{len(tally.delays)} of {tally.sent} moves arrived"),
        (
            worst <= MOST_MILLISECONDS,
            f"to the other player: median {median:.1f} ms, 99th percentile {worst:.1f} ms; {empty}",
        ),
        (soak.peak < MOST_MEGABYTES, f"memory, workers included: at most {soak.peak:.0f} MB"),
        (late <= MOST_GROWTH * early, f"{early:.0f} MB in the first third, {late:.0f} in the last"),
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
        with Server(database) as server:
            soak = Soak(server, options.rooms, options.pace)
            asyncio.run(soak.run(options.kills, options.seconds))
            server.kill()
        findings = _findings(soak, asyncio.run(soak.lost_moves(database)), options)
    for met, words in findings:
        print(f"{'ok' if met else 'MISSED':6} {words}")
    print(f"The server worked for {1000 * soak.busy / soak.tally.sent:.1f} ms a move.")
    load = psutil.getloadavg()[0]
    print(f"{options.rooms} rooms, {psutil.cpu_count()} cores, load average {load:.1f}")
    return 0 if all(met for met, _ in findings) else 1


if __name__ == "__main__":
    sys.exit(main())
