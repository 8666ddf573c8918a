"""Two simulated players in a room, who keep count of what the server has promised them."""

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
"""A round, and a ply of it."""

_MOVE = re.compile(r'"(\w+@[a-z]\d(?::[A-Z]+)?)"')
_FINISHED = ("won", "lost", "drawn")


@dataclass
class Tally:
    timing: bool = False
    sent: int = 0
    delays: list[float] = field(default_factory=list)
    """For each move sent while timing, the seconds until the other player had it."""
    faults: list[str] = field(default_factory=list)


class Room:
    def __init__(self, web: httpx2.Client, number: int, tally: Tally) -> None:
        turn, which = divmod(number, len(GAMES))
        game = list(GAMES.values())[which]
        variant = list(game.variants)[turn % len(game.variants)]
        # As a proxy on this machine would, it says that each room is a different household's.
        self.headers = {"X-Forwarded-For": f"2001:db8:{number:x}::1"}

        def ask(name: str, /, **wish: str) -> dict[str, str]:
            response = web.post(f"api/online/{name}", json=wish, headers=self.headers)
            return dict(response.raise_for_status().json())

        host = ask("invite", game=game.name, variant=variant, name="Host")
        self.id, invitation = host["room"], tokens.invitation(host["token"])
        guest = ask("join", room=self.id, invitation=invitation, name="", claim=tokens.fresh())
        self.tally = tally
        self.players = [Player(self, str(web.base_url), seat) for seat in (host, guest)]
        self.acknowledged: dict[Ply, str] = {}
        self.under_way: dict[Ply, float] = {}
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
        self._standing: dict[str, Any] = {}
        self._frame = ""
        self._unanswered: dict[str, Any] | None = None

    async def attend(self, server_up: asyncio.Event) -> None:
        """Stay at the table as the browser does: connect again, and repeat what had no answer."""
        while True:
            await server_up.wait()
            with suppress(OSError, WebSocketException):
                await self._listen()
            self.connected = False
            await asyncio.sleep(random.uniform(0.1, 0.4))

    @property
    def may_move(self) -> bool:
        return self.connected and not self._unanswered and self._standing["status"] == "yours"

    async def move(self, chance: random.Random) -> None:
        standing, tally = self._standing, self._room.tally
        # Only a legal move is spelt out in a frame.
        start = chance.randrange(len(self._frame))
        found = _MOVE.search(self._frame, start) or _MOVE.search(self._frame)
        assert found is not None
        round, ply = standing["round"], standing["ply"]
        if tally.timing:
            tally.sent += 1
            self._room.under_way[round, ply + 1] = time.perf_counter()
        await self._send({"do": "move", "round": round, "ply": ply, "move": found[1]})

    async def _listen(self) -> None:
        promised = max(self._room.acknowledged, default=(1, -1))
        async with connect(
            self._url,
            additional_headers=self._room.headers,
            proxy=None,
            ping_interval=None,
            open_timeout=None,
        ) as self._socket:
            await self._socket.send(json.dumps(self._seat))
            await self._hear(str(await self._socket.recv()), greeting=True)
            if self.connected and (self._standing["round"], self._standing["ply"]) <= promised:
                self._room.tally.faults.append("A restart took back an acknowledged move.")
            async for text in self._socket:
                await self._hear(str(text))

    async def _hear(self, text: str, *, greeting: bool = False) -> None:
        arrived, room = time.perf_counter(), self._room
        # The frame comes last. Parsing it would take the time that the server is being tested for.
        head, _, frame = text.partition(',"frame":')
        news = json.loads(head + "}" if frame else head)
        if "error" in news:
            room.tally.faults.append(news["error"])
            return
        self.connected = True
        self._standing = standing = news["standing"]
        self._frame = frame or self._frame
        deed = self._unanswered
        if deed and "answer" in news:
            self._unanswered = None
            if news["answer"]["verdict"] == "refused":
                room.tally.faults.append(news["answer"]["why"])
            elif deed["do"] == "move":
                room.acknowledged[deed["round"], deed["ply"]] = deed["move"]
        elif deed and greeting:
            await self._send(deed)
        if frame and not (deed and deed["do"] == "move"):
            if sent := room.under_way.pop((standing["round"], standing["ply"]), None):
                room.tally.delays.append(arrived - sent)
            if '"says"' in frame.partition('"last":')[0] and standing["status"] != "yours":
                room.tally.faults.append("Previews went to a player who was not to move.")
        over = standing["status"] in _FINISHED
        if over and standing["rematch"] != "offered" and not self._unanswered:
            await self._send({"do": "rematch", "round": standing["round"], "wanted": True})

    async def _send(self, deed: dict[str, Any]) -> None:
        assert self._socket is not None
        self._unanswered = deed
        with suppress(WebSocketException):
            await self._socket.send(json.dumps(deed))
