"""Reads and writes push subscriptions, and the key that all servers sign their messages with."""

import time
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, select

from stonetable.online import limits
from stonetable.online.db.schema import PUSH_KEYS, SUBSCRIPTIONS
from stonetable.online.db.transactions import TransactionRunner, dialect_insert


class Subscription(NamedTuple):
    """One browser's address at its push service, and the keys that encrypt messages for it."""

    endpoint: str
    p256dh: str
    auth: str
    site: str
    """The host name at which that browser reaches this server."""


class SubscriptionStore:
    def __init__(self, transactions: TransactionRunner) -> None:
        self._transactions = transactions

    async def private_key(self, if_none: str) -> str:
        """The stored key. Of servers that race to store the first one, all get the winner's."""

        def write(connection: Connection) -> str:
            insert = dialect_insert(connection, PUSH_KEYS).on_conflict_do_nothing()
            connection.execute(insert, {"id": 1, "private_key": if_none})
            return str(connection.scalar(select(PUSH_KEYS.c.private_key)))

        return await self._transactions.run(write)

    async def add(self, subscription: Subscription, seats: Iterable[tuple[str, int]]) -> None:
        """A seat that already has its full number of browsers loses the oldest."""
        columns = {**subscription._asdict(), "added_at": time.time_ns() // 1000}
        # Sorted, so that two requests lock their rows in the same order.
        seats = sorted(seats)

        def write(connection: Connection) -> None:
            upsert = dialect_insert(connection, SUBSCRIPTIONS).on_conflict_do_update(
                index_elements=SUBSCRIPTIONS.primary_key, set_=columns
            )
            for room, person in seats:
                seat = {"room": room, "person": person}
                connection.execute(upsert, {**seat, **columns})
                newest = (
                    select(SUBSCRIPTIONS.c.endpoint)
                    .filter_by(**seat)
                    .order_by(SUBSCRIPTIONS.c.added_at.desc())
                    .limit(limits.SUBSCRIPTIONS_A_SEAT)
                )
                older = SUBSCRIPTIONS.c.endpoint.not_in(connection.scalars(newest).all())
                connection.execute(SUBSCRIPTIONS.delete().filter_by(**seat).where(older))

        await self._transactions.run(write)

    async def of_seat(self, room_id: str, person: int) -> list[Subscription]:
        query = select(*SUBSCRIPTIONS.c[Subscription._fields]).filter_by(
            room=room_id, person=person
        )
        rows = await self._transactions.run(lambda connection: connection.execute(query).all())
        return [Subscription(*row) for row in rows]

    async def remove(self, endpoint: str) -> None:
        """Forget a browser, in every room."""
        statement = SUBSCRIPTIONS.delete().filter_by(endpoint=endpoint)
        await self._transactions.run(lambda connection: connection.execute(statement))
