"""Makes every change to a room, and sees that all who have it open hear of it, on any server."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress

from stonetable.core.errors import StonetableError
from stonetable.online import limits, tokens
from stonetable.online.db.pubsub import Relay, Word
from stonetable.online.db.store import Store
from stonetable.online.room import Room
from stonetable.online.subscribers import Gathering, Visitor

SWEEP_SECONDS = 5.0
_SILENT_SWEEPS = 3
_CLEARING_SECONDS = 3600.0


class Hub:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.new_games = limits.new_games()
        self._name = tokens.fresh()
        self._gatherings: dict[str, Gathering] = {}
        self._relay: Relay | None = None
        self._last_heard: dict[str, float] = {}
        self._errands: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        if self.store.engine.name == "postgresql":
            soon = asyncio.get_running_loop().call_soon_threadsafe
            self._relay = Relay(
                self.store.engine, lambda word: soon(self._hear, word), lambda: soon(self._resume)
            )
        self._start(_every(SWEEP_SECONDS, self._sweep))
        self._start(_every(_CLEARING_SECONDS, self.store.clear_abandoned))
        try:
            yield
        finally:
            relay, self._relay = self._relay, None
            if relay:
                await asyncio.to_thread(relay.close)
            for errand in self._errands:
                errand.cancel()
            await asyncio.gather(*self._errands, return_exceptions=True)
            self.store.close()

    async def load(self, room_id: str) -> Room:
        room = (await self.store.rooms([room_id])).get(room_id)
        self._learn(room_id, room)
        if room is None:
            raise limits.NoRoomError
        return room

    async def change(self, room_id: str, deed: Callable[[Room], Room]) -> bool:
        """Do `deed` to the room as it now stands, and commit. False if it changed nothing."""
        gathering = self._gatherings.get(room_id)
        if gathering and (room := gathering.room):
            # Memory is nearly always right, but only the database may be the ground of a refusal.
            new = room
            with suppress(StonetableError):
                new = deed(room)
            if new is not room and await self._commit(room, new):
                return True
        while True:
            room = await self.load(room_id)
            new = deed(room)
            if new is room or await self._commit(room, new):
                return new is not room

    async def remove(self, room: Room) -> bool:
        removed = await self.store.remove(room)
        if removed:
            self._learn(room.id, None)
            self._announce(room.id, room.version + 1)
        return removed

    @asynccontextmanager
    async def visit(self, room_id: str, token: str | None) -> AsyncIterator[Visitor]:
        # The gathering comes first, so that a change made during the read is not missed.
        gathering = self._gatherings.setdefault(room_id, Gathering())
        gathering.holds += 1
        try:
            visitor = gathering.admit(await self.load(room_id), token)
            gathering.stir()
            self._announce(room_id, asking=len(gathering.visitors) == 1)
            try:
                yield visitor
            finally:
                gathering.visitors.remove(visitor)
                gathering.stir()
                self._announce(room_id)
        finally:
            gathering.holds -= 1
            if not gathering.holds:
                del self._gatherings[room_id]

    async def _commit(self, old: Room, new: Room) -> bool:
        new = new._replace(version=old.version + 1)
        stored = await self.store.swap(old, new)
        if stored:
            self._learn(new.id, new)
            self._announce(new.id, new.version)
        return stored

    def _learn(self, room_id: str, room: Room | None) -> None:
        if gathering := self._gatherings.get(room_id):
            gathering.learn(room)

    def _announce(self, room_id: str, version: int = 0, *, asking: bool = False) -> None:
        if self._relay:
            gathering = self._gatherings.get(room_id)
            present = tuple(gathering.here) if gathering else ()
            self._relay.send(Word(self._name, room_id, version, present, asking))

    def _hear(self, word: Word) -> None:
        if word.server == self._name:
            return
        stranger = word.server not in self._last_heard
        self._last_heard[word.server] = time.monotonic()
        if stranger:
            self._call_the_roll()
        if gathering := self._gatherings.get(word.room):
            gathering.elsewhere[word.server] = word.present
            gathering.stir()
            if word.asking:
                self._announce(word.room)
            if word.version > (gathering.room.version if gathering.room else 0):
                self._start(self._refresh(word.room))

    def _resume(self) -> None:
        """Word may have been missed. The next sweep will find any move."""
        for server in list(self._last_heard):
            self._forget(server)
        self._call_the_roll()

    def _call_the_roll(self) -> None:
        for room_id in self._gatherings:
            self._announce(room_id, asking=True)

    def _forget(self, server: str) -> None:
        del self._last_heard[server]
        for gathering in self._gatherings.values():
            if gathering.elsewhere.pop(server, None):
                gathering.stir()

    async def _refresh(self, room_id: str) -> None:
        with suppress(StonetableError):
            await self.load(room_id)

    async def _sweep(self) -> None:
        """Mend what word cannot: a server that died, and a change that nobody announced."""
        self._announce("")
        for server, heard in list(self._last_heard.items()):
            if time.monotonic() - heard > _SILENT_SWEEPS * SWEEP_SECONDS:
                self._forget(server)
        opened = dict(self._gatherings)
        stored = await self.store.versions(opened)
        for room_id, gathering in opened.items():
            if gathering.room and stored.get(room_id) != gathering.room.version:
                self._start(self._refresh(room_id))

    def _start(self, errand: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(errand)
        self._errands.add(task)
        task.add_done_callback(self._errands.discard)


async def _every(seconds: float, chore: Callable[[], Coroutine[None, None, None]]) -> None:
    while True:
        with suppress(limits.UnavailableError):
            await chore()
        await asyncio.sleep(seconds)
