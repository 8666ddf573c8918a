"""Two simulated players in a room, who record each move that the server acknowledges."""

import asyncio
import json
import random
import re
import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import httpx2
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from stonetable.games import GAMES
from stonetable.online import tokens

Ply = tuple[int, int]
"""A round number, and a ply within that round."""

_MOVE = re.compile(r'"(\w+@[a-z]\d(?::[A-Z]+)?)"')
_FINISHED = ("won", "lost", "drawn")


@dataclass
class Stats:
    timing: bool = False
    sent: int = 0
    delays: list[float] = field(default_factory=list)
    """For each move sent while timing, the seconds until the other player had it."""
    faults: list[str] = field(default_factory=list)


class Room:
    def __init__(self, web: httpx2.Client, number: int, stats: Stats) -> None:
        turn, which = divmod(number, len(GAMES))
        game = list(GAMES.values())[which]
        variant = list(game.variants)[turn % len(game.variants)]
        # Give each room its own address, as a local proxy would, to stay within the rate limits.
        self.headers = {"X-Forwarded-For": f"2001:db8:{number:x}::1"}

        def post(name: str, /, **request: str) -> dict[str, str]:
            response = web.post(f"api/online/{name}", json=request, headers=self.headers)
            return dict(response.raise_for_status().json())

        host = post("invite", game=game.name, variant=variant, name="Host")
        self.id, invitation = host["room"], tokens.invitation(host["token"])
        guest = post("join", room=self.id, invitation=invitation, name="", claim=tokens.fresh())
        self.stats = stats
        self.players = [Player(self, str(web.base_url), seat) for seat in (host, guest)]
        self.acknowledged: dict[Ply, str] = {}
        self.in_flight: dict[Ply, float] = {}
        self._random = random.Random(number)

    async def play(self, pace: float) -> None:
        due = time.monotonic() + self._random.uniform(0, pace)
        while True:
            await asyncio.sleep(due - time.monotonic())
            due += pace
            for player in self.players:
                if player.may_move:
                    await player.move(self._random)
                    break


class Player:
    def __init__(self, room: Room, address: str, seat: dict[str, str]) -> None:
        self.connected = False
        self._room = room
        self._url = address.replace("http", "ws", 1) + "api/online/table"
        self._seat = seat
        self._socket: ClientConnection | None = None
        self._state: dict[str, Any] = {}
        self._frame = ""
        self._unacknowledged: dict[str, Any] | None = None

    async def stay_connected(self, server_up: asyncio.Event) -> None:
        """Reconnect as the browser does, and resend any message that was not acknowledged."""
        while True:
            await server_up.wait()
            with suppress(OSError, WebSocketException):
                await self._listen()
            self.connected = False
            await asyncio.sleep(random.uniform(0.1, 0.4))

    @property
    def may_move(self) -> bool:
        return self.connected and not self._unacknowledged and self._state["status"] == "yours"

    async def move(self, rng: random.Random) -> None:
        state, stats = self._state, self._room.stats
        # Any move that appears in a frame is legal, so search from a random offset.
        start = rng.randrange(len(self._frame))
        found = _MOVE.search(self._frame, start) or _MOVE.search(self._frame)
        assert found is not None
        round, ply = state["round"], state["ply"]
        if stats.timing:
            stats.sent += 1
            self._room.in_flight[round, ply + 1] = time.perf_counter()
        await self._send({"do": "move", "round": round, "ply": ply, "move": found[1]})

    async def _listen(self) -> None:
        last_acknowledged = max(self._room.acknowledged, default=(1, -1))
        async with connect(
            self._url,
            additional_headers=self._room.headers,
            proxy=None,
            ping_interval=None,
            open_timeout=None,
        ) as self._socket:
            await self._socket.send(json.dumps(self._seat))
            await self._on_message(str(await self._socket.recv()), first=True)
            if self.connected and (self._state["round"], self._state["ply"]) <= last_acknowledged:
                self._room.stats.faults.append("A restart took back an acknowledged move.")
            async for text in self._socket:
                await self._on_message(str(text))

    async def _on_message(self, text: str, *, first: bool = False) -> None:
        arrived, room = time.perf_counter(), self._room
        # The frame comes last. It is not parsed, because that would take CPU from the server.
        head, _, frame = text.partition(',"frame":')
        update = json.loads(head + "}" if frame else head)
        if "error" in update:
            room.stats.faults.append(update["error"])
            return
        self.connected = True
        self._state = state = update["standing"]
        self._frame = frame or self._frame
        message = self._unacknowledged
        if message and "answer" in update:
            self._unacknowledged = None
            if update["answer"]["verdict"] == "refused":
                room.stats.faults.append(update["answer"]["why"])
            elif message["do"] == "move":
                room.acknowledged[message["round"], message["ply"]] = message["move"]
        elif message and first:
            await self._send(message)
        if frame and not (message and message["do"] == "move"):
            if sent := room.in_flight.pop((state["round"], state["ply"]), None):
                room.stats.delays.append(arrived - sent)
            if '"says"' in frame.partition('"last":')[0] and state["status"] != "yours":
                room.stats.faults.append("Previews went to a player who was not to move.")
        over = state["status"] in _FINISHED
        if over and state["rematch"] != "offered" and not self._unacknowledged:
            await self._send({"do": "rematch", "round": state["round"], "wanted": True})

    async def _send(self, message: dict[str, Any]) -> None:
        assert self._socket is not None
        self._unacknowledged = message
        with suppress(WebSocketException):
            await self._socket.send(json.dumps(message))
