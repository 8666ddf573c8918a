"""200 people whom the server answers: does a daily's move wait behind searches and reviews?"""

import asyncio
import json
import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from statistics import median, quantiles
from time import perf_counter
from typing import Any
from urllib.parse import urlsplit

from benchmarks._harness import Builds, Row, duration
from stonetable.api.dispatch import dispatch
from stonetable.api.sessions.session import Session
from stonetable.core.game import Game
from stonetable.daily.calendar import date_of, puzzle
from stonetable.games import GAMES
from tools.serving import serving

_DAILIES, _STRONG, _REVIEWS = 120, 40, 40
_THINKING_SECONDS = (1.0, 5.0)
_WARM_UP, _SECONDS = 5.0, 25.0
_DAY = 3

Request = tuple[str, dict[str, Any]]
Script = list[list[Request]]
"""A person's turns. They think before each one, and send its requests one after another."""


@dataclass
class _Tally:
    times: list[float] = field(default_factory=list)
    refused: int = 0


def measure(builds: Builds) -> Iterator[Row]:
    dailies, strong, reviews = (
        [script(game) for game in GAMES.values()] for script in (_daily, _strong, _review)
    )
    daily_players = [dailies[number % len(dailies)] for number in range(_DAILIES)]
    others = [strong[number % len(strong)] for number in range(_STRONG)]
    others += [reviews[number % len(reviews)] for number in range(_REVIEWS)]
    with serving() as address:
        port = urlsplit(address).port or 0
        alone, _ = asyncio.run(_crowd(port, daily_players, []))
        mixed, costly = asyncio.run(_crowd(port, daily_players, others))
    for name, figure in (("median", median), ("99th percentile", _99th_percentile)):
        yield Row(
            f"a daily's move among {_DAILIES + len(others)} people, {name}",
            duration(figure(mixed.times)),
            f"the {_DAILIES} daily players alone: {duration(figure(alone.times))}",
            figure(mixed.times) / figure(alone.times),
        )
    for name, tally in (("daily moves", mixed), ("the others' requests", costly)):
        sent = tally.refused + len(tally.times)
        yield Row(f"{name} refused", str(tally.refused), f"sent: {sent}", tally.refused / sent)


def _99th_percentile(times: list[float]) -> float:
    return quantiles(times, n=100)[-1]


def _daily(game: Game) -> Script:
    deal, turns = puzzle(game, _DAY).deal, list[list[Request]]()
    now = {"date": date_of(_DAY).isoformat(), "at": 0}
    request: dict[str, Any] = {
        "game": game.name,
        "day": _DAY,
        "now": now,
        "site": "",
        "saved": None,
    }
    for ply, move in enumerate(deal.line().moves):
        saved = json.loads(dispatch("daily", json.dumps(request))[1])["saved"]
        yours = ply & 1 == deal.seat
        request = {**request, "saved": saved, "step": {"ply": ply, "move": move if yours else None}}
        if yours or not turns:
            turns.append([])
        turns[-1].append(("daily", request))
    return turns


def _strong(game: Game) -> Script:
    *_, strongest = game.opponents.values()
    positions = puzzle(game, _DAY).deal.line().history()[1:-1:2]
    return [[("reply", {"saved": Session(each, strongest, 0, 0).text()})] for each in positions]


def _review(game: Game) -> Script:
    deal = puzzle(game, _DAY).deal
    end = deal.line()
    saved = {"saved": Session(end, deal.opponent, deal.seat, deal.seed).text()}
    judged = [("judge", {**saved, "ply": ply}) for ply in range(len(end.moves))]
    return [[("review", saved), ("explain", {**saved, "ply": None}), *judged]]


async def _crowd(port: int, dailies: list[Script], others: list[Script]) -> tuple[_Tally, _Tally]:
    tallies = _Tally(), _Tally()
    people = [(each, tallies[0]) for each in dailies] + [(each, tallies[1]) for each in others]
    async with asyncio.TaskGroup() as group:
        tasks = [
            group.create_task(_person(port, script, tally, random.Random(number)))
            for number, (script, tally) in enumerate(people)
        ]
        await asyncio.sleep(_WARM_UP)
        tallies[0].times.clear()
        await asyncio.sleep(_SECONDS)
        for task in tasks:
            task.cancel()
    return tallies


async def _person(port: int, script: Script, tally: _Tally, rng: random.Random) -> None:
    turn = rng.randrange(len(script))
    while True:
        await asyncio.sleep(rng.uniform(*_THINKING_SECONDS))
        turn += 1
        for request in script[turn % len(script)]:
            began = perf_counter()
            while not await _post(port, *request):
                tally.refused += 1
                await asyncio.sleep(rng.uniform(*_THINKING_SECONDS))
            tally.times.append(perf_counter() - began)


async def _post(port: int, name: str, request: dict[str, Any]) -> bool:
    """Whether it was answered. A raw socket, since an HTTP client would take the server's CPU."""
    body = json.dumps(request).encode()
    head = (
        f"POST /api/table/{name} HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: gzip\r\n"
        f"Connection: close\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    try:
        writer.write(head.encode() + body)
        response = await reader.read()
    finally:
        writer.close()
    status = response[9:12]
    if status not in (b"200", b"503"):
        raise RuntimeError(f"{name} was answered with {response[:500]!r}")
    return status == b"200"
