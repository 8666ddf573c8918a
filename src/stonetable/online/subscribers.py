"""The people who have one room open on this server, and what each has yet to be told."""

import asyncio
from collections.abc import Collection

from stonetable.api.frames import Frame
from stonetable.online import limits, tokens, updates
from stonetable.online.room import Room
from stonetable.online.updates import Ack, StateUpdate


class Gathering:
    def __init__(self) -> None:
        self.room: Room | None = None
        """The latest known. None until it is read, and once it is gone."""
        self.holds = 0
        """Visitors, counting those whose tokens are still being checked."""
        self.visitors: list[Visitor] = []
        self.elsewhere: dict[str, Collection[int]] = {}
        """By server, the people who are connected to it."""
        self._watched: tuple[int, Frame] | None = None

    @property
    def here(self) -> set[int]:
        return {visitor.person for visitor in self.visitors if visitor.person is not None}

    def admit(self, room: Room, token: str | None) -> "Visitor":
        person = None if token is None else room.holder(token)
        alike = sum(visitor.person == person for visitor in self.visitors)
        if person is None and alike >= limits.WATCHERS:
            raise limits.TooManyError(f"This table is full: {limits.WATCHERS} may watch at once.")
        if person is not None and alike >= limits.TABS:
            raise limits.TooManyError(f"Your seat is open in {limits.TABS} tabs. Close one first.")
        invitation = None if token is None or room.full else tokens.invitation(token)
        self.visitors.append(Visitor(self, room.id, person, invitation))
        return self.visitors[-1]

    def learn(self, room: Room | None) -> None:
        """Reads may finish out of order, so only a later version counts."""
        if room is None or self.room is None or room.version > self.room.version:
            self.room = room
            self.stir()

    def stir(self) -> None:
        for visitor in self.visitors:
            visitor.stirred.set()

    def frame_for(self, room: Room, person: int | None) -> Frame:
        if person is not None:
            return updates.frame_for(room, person)
        if self._watched is None or self._watched[0] != room.version:
            self._watched = room.version, updates.frame_for(room, None)
        return self._watched[1]


class Visitor:
    """One connection. Nothing queues for it: however slow it is, it gets the latest state."""

    def __init__(
        self, gathering: Gathering, room_id: str, person: int | None, invitation: str | None
    ) -> None:
        self.room_id = room_id
        self.person = person
        """None for a watcher."""
        self.seen = 0
        """The version of the last frame that reached it."""
        self.stirred = asyncio.Event()
        self.stirred.set()
        self._gathering = gathering
        self._invitation = invitation
        self._present: list[bool] = []

    def news(self, answer: Ack | None = None) -> StateUpdate | None:
        """What to send now, if anything."""
        self.stirred.clear()
        gathering, room = self._gathering, self._gathering.room
        if room is None:
            raise limits.NoRoomError
        present = updates.presence(gathering.here.union(*gathering.elsewhere.values()), self.person)
        if answer is None and (room.version, present) == (self.seen, self._present):
            return None
        told: StateUpdate = {"standing": updates.standing(room, self.person), "present": present}
        if answer:
            told["answer"] = answer
        if self._invitation and not room.full:
            told["invitation"] = self._invitation
        if room.full and room.version != self.seen:
            told["frame"] = gathering.frame_for(room, self.person)
        self.seen, self._present = room.version, present
        return told
