"""Applies every change to a room, and notifies the room's subscribers on every server."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

from stonetable.core.errors import StonetableError
from stonetable.online import limits, metrics, tokens
from stonetable.online.db.pubsub import Notification, PubSub
from stonetable.online.db.store import Store
from stonetable.online.push.messages import event_between
from stonetable.online.push.notifier import Notifier
from stonetable.online.room import Room
from stonetable.online.subscribers import Subscriber, Subscribers

POLL_SECONDS = 5.0
# A server that sends no notification for this many polls is taken to be dead.
_MISSED_HEARTBEATS = 3
_CLEANUP_SECONDS = 24 * 3600.0
# How long the other servers get to say who is connected to them.
PRESENCE_SECONDS = 1.0

_log = logging.getLogger("stonetable")


class Hub:
    """One per server process. Only PostgreSQL has pub/sub; on SQLite, polling finds changes."""

    def __init__(
        self,
        store: Store,
        max_rooms: int = limits.ACTIVE_ROOMS,
        push_services: Iterable[str] = (),
        new_games: int = limits.GAMES_AN_HOUR,
    ) -> None:
        self.store = store
        self.notifier = Notifier(store.subscriptions, self._people_present, push_services)
        self.capacity = limits.Capacity(max_rooms)
        self.new_games = limits.new_games(new_games)
        self._server_id = tokens.fresh()
        self._subscribers: dict[str, Subscribers] = {}
        self._pubsub: PubSub | None = None
        self._last_seen: dict[str, float] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        if self.store.engine.name == "postgresql":
            soon = asyncio.get_running_loop().call_soon_threadsafe
            self._pubsub = PubSub(
                self.store.engine,
                lambda notification: soon(self._on_notification, notification),
                lambda: soon(self._on_connect),
            )
        self._start(_every(POLL_SECONDS, self._poll))
        self._start(_every(_CLEANUP_SECONDS, self.store.clear_abandoned))
        try:
            yield
        finally:
            pubsub, self._pubsub = self._pubsub, None
            if pubsub:
                await asyncio.to_thread(pubsub.close)
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
            await self.notifier.close()
            self.store.close()

    def open_rooms(self) -> int:
        return len(self._subscribers)

    async def load(self, room_id: str) -> Room:
        room = await self.store.room(room_id)
        self._cache(room_id, room)
        if room is None:
            raise limits.NoRoomError
        return room

    async def change(self, room_id: str, update: Callable[[Room], Room]) -> bool:
        """Apply `update` to the latest room and commit. Returns False if nothing changed."""
        subscribers = self._subscribers.get(room_id)
        if subscribers and (room := subscribers.room):
            # Try the cached room first, to save a read. It may be stale, so an error or a no-op
            # counts only once it has been repeated on the stored room below.
            new = room
            with suppress(StonetableError):
                new = update(room)
            if new is not room and await self._commit(room, new):
                return True
        while True:
            room = await self.load(room_id)
            new = update(room)
            if new is room or await self._commit(room, new):
                return new is not room

    async def remove(self, room: Room) -> bool:
        removed = await self.store.remove(room)
        if removed:
            self._cache(room.id, None)
            self._publish(room.id, room.version + 1)
        return removed

    @asynccontextmanager
    async def subscribe(
        self, room_id: str, token: str | None, *, away: bool = False
    ) -> AsyncIterator[Subscriber]:
        # Register before reading, so that a change made during the read is not missed.
        with self._following(room_id) as subscribers:
            subscriber = subscribers.add(await self.load(room_id), token)
            subscriber.away = away
            subscribers.wake()
            self._publish(room_id, wants_presence=len(subscribers.members) == 1)
            try:
                yield subscriber
            finally:
                subscribers.members.remove(subscriber)
                subscribers.wake()
                self._publish(room_id)

    def set_away(self, subscriber: Subscriber, away: bool) -> None:
        if subscriber.away != away:
            subscriber.away = away
            self._subscribers[subscriber.room_id].wake()
            self._publish(subscriber.room_id)

    async def _people_present(self, room_id: str) -> set[int]:
        """Who is at the table, on any server. This one may not have been following the room."""
        with self._following(room_id) as subscribers:
            if self._pubsub:
                self._publish(room_id, wants_presence=True)
                await asyncio.sleep(PRESENCE_SECONDS)
            return subscribers.people

    @contextmanager
    def _following(self, room_id: str) -> Iterator[Subscribers]:
        """Take note of the room's changes, and of who is present, until the block ends."""
        subscribers = self._subscribers.setdefault(room_id, Subscribers())
        subscribers.references += 1
        if self._pubsub:
            self._pubsub.wanted.set()
        try:
            yield subscribers
        finally:
            subscribers.references -= 1
            if not subscribers.references:
                del self._subscribers[room_id]
            if self._pubsub and not self._subscribers:
                self._pubsub.wanted.clear()

    async def _commit(self, old: Room, new: Room) -> bool:
        new = new._replace(version=old.version + 1, changed_at=int(time.time()))
        stored = await self.store.swap(old, new)
        if stored:
            if len(new.position.moves) > len(old.position.moves):
                metrics.MOVES.inc()
            self.capacity.touch(new.id)
            self._cache(new.id, new)
            self._publish(new.id, new.version)
            self._notify_if_away(old, new)
        return stored

    def _notify_if_away(self, old: Room, new: Room) -> None:
        """Only the server that committed a change gets here, so one message is sent for it."""
        event, subscribers = event_between(old, new), self._subscribers.get(new.id)
        if event and not (subscribers and event.recipient in subscribers.people):
            self._start(self.notifier.notify(new, event))

    def _cache(self, room_id: str, room: Room | None) -> None:
        if subscribers := self._subscribers.get(room_id):
            subscribers.set_room(room)

    def _publish(self, room_id: str, version: int = 0, *, wants_presence: bool = False) -> None:
        if self._pubsub:
            subscribers = self._subscribers.get(room_id)
            present = tuple(subscribers.local_people) if subscribers else ()
            self._pubsub.send(
                Notification(self._server_id, room_id, version, present, wants_presence)
            )

    def _on_notification(self, notification: Notification) -> None:
        if notification.server == self._server_id:
            return
        if not notification.server:  # `stonetable rooms` has changed a room.
            if notification.room in self._subscribers:
                self._start(self._refresh(notification.room))
            return
        new_server = notification.server not in self._last_seen
        self._last_seen[notification.server] = time.monotonic()
        if new_server:
            self._request_presence()
        if subscribers := self._subscribers.get(notification.room):
            subscribers.remote_people[notification.server] = notification.present
            subscribers.wake()
            if notification.wants_presence:
                self._publish(notification.room)
            if notification.version > (subscribers.room.version if subscribers.room else 0):
                self._start(self._refresh(notification.room))

    def _on_connect(self) -> None:
        """Rebuild presence after reconnecting. The next poll finds any move that was missed."""
        for server in list(self._last_seen):
            self._drop_server(server)
        self._request_presence()

    def _request_presence(self) -> None:
        for room_id in self._subscribers:
            self._publish(room_id, wants_presence=True)

    def _drop_server(self, server: str) -> None:
        del self._last_seen[server]
        for subscribers in self._subscribers.values():
            if subscribers.remote_people.pop(server, None):
                subscribers.wake()

    async def _refresh(self, room_id: str) -> None:
        with suppress(StonetableError):
            await self.load(room_id)

    async def _poll(self) -> None:
        """Send a heartbeat, drop dead servers, and look for changes whose notification was lost."""
        for server, seen_at in list(self._last_seen.items()):
            if time.monotonic() - seen_at > _MISSED_HEARTBEATS * POLL_SECONDS:
                self._drop_server(server)
        if not self._subscribers:
            return  # A hosted database sleeps, and costs less, while nobody queries it.
        self._publish("")
        opened = dict(self._subscribers)
        stored = await self.store.versions(opened)
        for room_id, subscribers in opened.items():
            if subscribers.room and stored.get(room_id) != subscribers.room.version:
                self._start(self._refresh(room_id))

    def _start(self, coroutine: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(coroutine)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


async def _every(seconds: float, job: Callable[[], Coroutine[None, None, None]]) -> None:
    while True:
        try:
            await job()
        except limits.UnavailableError:
            pass  # The store has logged the cause.
        except Exception:
            _log.exception("A periodic job failed, and will run again.")
        await asyncio.sleep(seconds)
