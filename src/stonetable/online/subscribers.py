"""The connections that have a room open on this server, and what each was last sent."""

import asyncio
from collections.abc import Collection

from stonetable.api.wire.frames import Frame
from stonetable.online import limits, tokens, updates
from stonetable.online.room import Room
from stonetable.online.updates import Ack, StateUpdate


class Subscribers:
    """All of one room's subscribers on this server, with a cached copy of the room."""

    def __init__(self) -> None:
        self.room: Room | None = None
        """The latest known version. None before the first read, and after the room is deleted."""
        self.references = 0
        """The number of connections, including those whose tokens are still being checked."""
        self.members: list[Subscriber] = []
        self.remote_people: dict[str, Collection[int]] = {}
        """For each other server, the people who are connected to it."""
        self._watcher_frame: tuple[int, Frame] | None = None

    @property
    def local_people(self) -> set[int]:
        """The players who are looking at the table through this server."""
        return {each.person for each in self.members if each.person is not None and not each.away}

    @property
    def people(self) -> set[int]:
        return self.local_people.union(*self.remote_people.values())

    def add(self, room: Room, token: str | None) -> "Subscriber":
        person = None if token is None else room.holder(token)
        existing = sum(subscriber.person == person for subscriber in self.members)
        if person is None and existing >= limits.WATCHERS:
            raise limits.TooManyError(
                "watchers", f"This table is full: {limits.WATCHERS} may watch at once."
            )
        if person is not None and existing >= limits.TABS:
            raise limits.TooManyError(
                "tabs", f"Your seat is open in {limits.TABS} tabs. Close one first."
            )
        invitation = None if token is None or room.full else tokens.invitation(token)
        self.members.append(Subscriber(self, room.id, person, invitation))
        return self.members[-1]

    def set_room(self, room: Room | None) -> None:
        """Reads may finish out of order, so an older version is ignored."""
        if room is None or self.room is None or room.version > self.room.version:
            self.room = room
            self.wake()

    def wake(self) -> None:
        """Have each connection check whether it has an update to send."""
        for subscriber in self.members:
            subscriber.pending.set()

    def watcher_frame(self, room: Room) -> Frame:
        if self._watcher_frame is None or self._watcher_frame[0] != room.version:
            self._watcher_frame = room.version, updates.watcher_frame(room)
        return self._watcher_frame[1]


class Subscriber:
    """One connection. Updates are not queued: a slow client skips to the latest state."""

    def __init__(
        self, subscribers: Subscribers, room_id: str, person: int | None, invitation: str | None
    ) -> None:
        self.room_id = room_id
        self.person = person
        """None for a watcher."""
        self.away = False
        """The player's tab is hidden, so they count as absent although they are connected."""
        self.seen = 0
        """The version of the last frame sent. Set it to 0 to have the frame sent again."""
        self.pending = asyncio.Event()
        self.pending.set()
        self._subscribers = subscribers
        self._invitation = invitation
        self._frame = (
            subscribers.watcher_frame if person is None else updates.PlayerFrames(person).next
        )
        self._present: list[bool] = []

    def next_update(self, ack: Ack | None = None) -> StateUpdate | None:
        """The update to send now, or None if the client is up to date."""
        self.pending.clear()
        subscribers, room = self._subscribers, self._subscribers.room
        if room is None:
            raise limits.NoRoomError
        present = updates.presence(subscribers.people, self.person)
        if ack is None and (room.version, present) == (self.seen, self._present):
            return None
        update: StateUpdate = {
            "standing": updates.room_state(room, self.person),
            "present": present,
        }
        if ack:
            update["answer"] = ack
        if self._invitation and not room.full:
            update["invitation"] = self._invitation
        if room.full and room.called_off_by is None and room.version != self.seen:
            update["frame"] = self._frame(room)
        self.seen, self._present = room.version, present
        return update
