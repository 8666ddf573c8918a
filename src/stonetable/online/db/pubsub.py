"""Pub/sub between servers that share a PostgreSQL database, by LISTEN and NOTIFY.

A notification may be lost. It carries no game state, and only says which room to read again.
"""

import json
import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Connection, Engine, func, select
from sqlalchemy.exc import SQLAlchemyError

from stonetable.core.errors import quote
from stonetable.core.parsing.documents import parse_json
from stonetable.core.parsing.schema import validate
from stonetable.online.db.database import cause

_CHANNEL = "stonetable"
_RETRY_SECONDS = 1.0

_log = logging.getLogger("stonetable")


class Notification(NamedTuple):
    """Sent as a JSON array, which other releases read too: add fields only at the end."""

    server: str
    """Empty if the sender is `stonetable rooms`."""
    room: str = ""
    """Empty in a heartbeat."""
    version: int = 0
    present: tuple[int, ...] = ()
    """The people who are connected to the sender."""
    wants_presence: bool = False
    """Asks the other servers to publish who is connected to them in this room."""


_NOTIFICATION = TypeAdapter(Notification)


def notify(connection: Connection, notification: Notification) -> None:
    """It is delivered when the transaction commits."""
    connection.execute(select(func.pg_notify(_CHANNEL, json.dumps(notification))))


class PubSub:
    """Calls `on_notification` for each one, and `on_connect` each time that it starts listening.

    Notifications may have been missed before `on_connect`. Both run on the listener's thread.
    """

    def __init__(
        self,
        engine: Engine,
        on_notification: Callable[[Notification], object],
        on_connect: Callable[[], object],
    ) -> None:
        self._engine = engine
        self._on_notification = on_notification
        self._on_connect = on_connect
        self._closed = threading.Event()
        self.wanted = threading.Event()
        """A lost connection is made again only while this is set, to let an idle database sleep."""
        self._sender = ThreadPoolExecutor(1, "pubsub")
        self._listener = threading.Thread(target=self._keep_listening, daemon=True)
        self._listener.start()

    def send(self, notification: Notification) -> None:
        self._sender.submit(self._notify, notification)

    def close(self) -> None:
        self._closed.set()
        self.wanted.set()
        self._sender.shutdown(cancel_futures=True)
        self._listener.join()

    def _notify(self, notification: Notification) -> None:
        with suppress(SQLAlchemyError), self._engine.begin() as connection:
            notify(connection, notification)

    def _keep_listening(self) -> None:
        while not self._closed.is_set():
            try:
                self._listen()
            except Exception as error:
                _log.warning("Cannot listen for other servers: %s.", cause(error, self._engine.url))
                self._closed.wait(_RETRY_SECONDS)
                self.wanted.wait()

    def _listen(self) -> None:
        pooled = self._engine.raw_connection()
        connection: Any = pooled.driver_connection
        pooled.detach()
        with closing(connection):
            connection.autocommit = True
            connection.execute(f"LISTEN {_CHANNEL}")
            self._on_connect()
            while not self._closed.is_set():
                for notice in connection.notifies(timeout=0.25):
                    if notification := _read(notice.payload):
                        self._on_notification(notification)


def _read(payload: str) -> Notification | None:
    """Any client of the database can send on the channel, so a payload may be anything."""
    try:
        # Ignore any fields that a later release has added.
        fields = validate(parse_json(payload, "notification"), list, "notification")
        return _NOTIFICATION.validate_python(fields[: len(Notification._fields)])
    except ValueError:
        _log.warning("Ignored a malformed notification: %s.", quote(payload))
        return None
