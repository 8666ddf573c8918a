"""Reads and writes rooms."""

import asyncio
import json
import logging
import time
from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, Engine, Executable, Row, bindparam, exists, select

from stonetable.core.errors import StonetableError, UnreadableSaveError
from stonetable.core.formats.records import replay
from stonetable.core.parsing.documents import parse_json
from stonetable.games import GAMES
from stonetable.online import limits, tokens
from stonetable.online.db.schema import FINISHED, ROOMS, SUBSCRIPTIONS
from stonetable.online.db.subscriptions import SubscriptionStore
from stonetable.online.db.transactions import TransactionRunner, dialect_insert
from stonetable.online.room import GUEST, HOST, Room

_UNCHANGED = (ROOMS.c.id == bindparam("room")) & (ROOMS.c.version == bindparam("was"))
_AMONG = ROOMS.c.id.in_(bindparam("ids", expanding=True))
_SWAP = ROOMS.update().where(_UNCHANGED)
_ROOMS = ROOMS.select().where(_AMONG)
_VERSIONS = select(ROOMS.c.id, ROOMS.c.version).where(_AMONG)
_DIGESTS = select(ROOMS.c.id, ROOMS.c.host_digest, ROOMS.c.guest_digest).where(_AMONG)
_IDS_PER_QUERY = 500

_log = logging.getLogger("stonetable")


class Store:
    """When a method returns, what it wrote has been committed."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._transactions = TransactionRunner(engine)
        self.subscriptions = SubscriptionStore(self._transactions)

    async def add(self, room: Room) -> None:
        """Store a new room. If a request and its retry both do so, the first one stands."""
        row = {"id": room.id, **_columns(room)}

        def write(connection: Connection) -> None:
            connection.execute(dialect_insert(connection, ROOMS).on_conflict_do_nothing(), row)

        await self._transactions.run(write)

    async def swap(self, old: Room, new: Room) -> bool:
        """Compare-and-swap: store `new` unless the room has changed since `old` was read."""
        row = _columns(new)
        # A name that was cleared by hand in the database, with no new version, stays cleared.
        for person, column in ((HOST, "host_name"), (GUEST, "guest_name")):
            if new.names[person] == old.names[person]:
                del row[column]

        def write(connection: Connection) -> bool:
            if not connection.execute(_SWAP, {"room": old.id, "was": old.version, **row}).rowcount:
                return False
            if new.position.over and not old.position.over:
                finished = {"room": new.id, "round": new.round, "record": row["record"]}
                connection.execute(FINISHED.insert(), finished)
            return True

        return await self._transactions.run(write)

    async def remove(self, room: Room) -> bool:
        """Remove a room unless it has changed meanwhile."""
        statement = ROOMS.delete().where(_UNCHANGED)
        which = {"room": room.id, "was": room.version}
        return await self._transactions.run(
            lambda connection: connection.execute(statement, which).rowcount > 0
        )

    async def room(self, room_id: str) -> Room | None:
        """Raises `UnreadableSaveError` if the room is damaged, or is from a newer release."""
        rows = await self._rows(_ROOMS, [room_id])
        return _room(rows[0]) if rows else None

    async def rooms(self, ids: Iterable[str]) -> dict[str, Room]:
        """Those of the rooms that exist and can be read."""
        rooms: dict[str, Room] = {}
        for row in await self._rows(_ROOMS, ids):
            if rooms:
                # Yield between replays, so that a long list does not block the event loop.
                await asyncio.sleep(0)
            with suppress(UnreadableSaveError):
                rooms[row.id] = _room(row)
        return rooms

    async def holders(self, seats: Collection[tuple[str, str]]) -> list[int | None]:
        """For each room's id and token, the person who holds it, if any. It replays no game."""
        rows = await self._rows(_DIGESTS, (room for room, _ in seats))
        digests = {row.id: (row.host_digest, row.guest_digest) for row in rows}
        return [tokens.holder(token, digests.get(room, ())) for room, token in seats]

    async def versions(self, ids: Iterable[str]) -> dict[str, int]:
        return {row.id: row.version for row in await self._rows(_VERSIONS, ids)}

    async def finished_record(self, room: Room, round: int) -> dict[str, Any] | None:
        if not 1 <= round <= room.round:
            return None
        query = select(FINISHED.c.record).filter_by(room=room.id, round=round)
        text = await self._transactions.run(lambda connection: connection.scalar(query))
        return None if text is None else dict(json.loads(text))

    async def clear_abandoned(self) -> None:
        """Delete idle rooms that have no finished game, and the subscriptions of deleted rooms."""
        rooms = ROOMS.delete().where(
            ROOMS.c.changed_at < int(time.time()) - limits.ABANDONED_DAYS * 24 * 3600,
            ~exists().where(FINISHED.c.room == ROOMS.c.id),
        )
        orphans = SUBSCRIPTIONS.delete().where(~exists().where(ROOMS.c.id == SUBSCRIPTIONS.c.room))

        def write(connection: Connection) -> None:
            connection.execute(rooms)
            connection.execute(orphans)

        await self._transactions.run(write)

    async def check(self) -> None:
        """Write a room and delete it in one commit, since a full disk can still be read."""
        texts = ("record", "invitation_digest", "host_digest", "host_name", "guest_name")
        numbers = ("version", "round", "host_seat", "changed_at")
        row = {"id": tokens.fresh(), **dict.fromkeys(texts, ""), **dict.fromkeys(numbers, 0)}

        def write(connection: Connection) -> None:
            connection.execute(ROOMS.insert(), row)
            connection.execute(ROOMS.delete().filter_by(id=row["id"]))

        await self._transactions.run(write)

    def close(self) -> None:
        self._transactions.close()

    async def _rows(self, query: Executable, ids: Iterable[str]) -> list[Row[Any]]:
        wanted = [*filter(tokens.well_formed, ids)]
        batches = [wanted[at : at + _IDS_PER_QUERY] for at in range(0, len(wanted), _IDS_PER_QUERY)]
        return await self._transactions.run(
            lambda connection: [
                row for batch in batches for row in connection.execute(query, {"ids": batch})
            ]
        )


def _columns(room: Room) -> dict[str, object]:
    return {
        "version": room.version,
        "round": room.round,
        "record": json.dumps(room.position.record()),
        "host_seat": room.host_seat,
        "invitation_digest": room.invitation_digest,
        "host_digest": room.digests[HOST],
        "guest_digest": room.digests[GUEST],
        "host_name": room.names[HOST],
        "guest_name": room.names[GUEST],
        "rematch_by": room.rematch_by,
        "changed_at": int(time.time()),
        "take_back_by": room.take_back_by,
        "take_backs": room.take_backs,
        "called_off_by": room.called_off_by,
    }


def _room(row: Row[Any]) -> Room:
    try:
        position = replay(parse_json(row.record, "record"), GAMES)
    except StonetableError as error:
        # The cause may name a hidden unit, so it goes only to the log.
        _log.warning("Cannot read the room %s...: %s", row.id[:8], error)
        raise UnreadableSaveError(
            "The server cannot read this game. It is damaged, or is from a newer release."
        ) from None
    return Room(
        id=row.id,
        position=position,
        host_seat=row.host_seat,
        invitation_digest=row.invitation_digest,
        digests=(row.host_digest, row.guest_digest),
        names=(row.host_name, row.guest_name),
        round=row.round,
        rematch_by=row.rematch_by,
        version=row.version,
        take_back_by=row.take_back_by,
        take_backs=row.take_backs,
        called_off_by=row.called_off_by,
        changed_at=row.changed_at,
    )
