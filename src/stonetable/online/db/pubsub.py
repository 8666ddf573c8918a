"""Carries word between server processes that share a PostgreSQL database, by LISTEN and NOTIFY.

Word may be lost, and holds nothing of a game: it only says where to look.
"""

import json
import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from typing import Any, NamedTuple

from sqlalchemy import Engine, func, select
from sqlalchemy.exc import SQLAlchemyError

from stonetable.online.db.database import cause

_CHANNEL = "stonetable"
_RETRY_SECONDS = 1.0

_log = logging.getLogger("stonetable")


class Word(NamedTuple):
    server: str
    room: str = ""
    """Empty when a server only says that it is alive."""
    version: int = 0
    present: tuple[int, ...] = ()
    """The people who are connected to that server."""
    asking: bool = False
    """It has just opened the room, and wants to hear who is connected elsewhere."""


class Relay:
    """Calls `hear` with each word, and `resume` whenever some may have been missed.

    Both are called on the relay's own thread.
    """

    def __init__(
        self, engine: Engine, hear: Callable[[Word], object], resume: Callable[[], object]
    ) -> None:
        self._engine = engine
        self._hear = hear
        self._resume = resume
        self._closed = threading.Event()
        self._sender = ThreadPoolExecutor(1, "relay")
        self._listener = threading.Thread(target=self._keep_listening, daemon=True)
        self._listener.start()

    def send(self, word: Word) -> None:
        self._sender.submit(self._notify, word)

    def close(self) -> None:
        self._closed.set()
        self._sender.shutdown(cancel_futures=True)
        self._listener.join()

    def _notify(self, word: Word) -> None:
        with suppress(SQLAlchemyError), self._engine.begin() as connection:
            connection.execute(select(func.pg_notify(_CHANNEL, json.dumps(word))))

    def _keep_listening(self) -> None:
        while not self._closed.is_set():
            try:
                self._listen()
            except (SQLAlchemyError, self._engine.dialect.loaded_dbapi.Error) as error:
                _log.warning("Cannot hear other servers: %s.", cause(error, self._engine.url))
                self._closed.wait(_RETRY_SECONDS)

    def _listen(self) -> None:
        pooled = self._engine.raw_connection()
        connection: Any = pooled.driver_connection
        pooled.detach()
        with closing(connection):
            connection.autocommit = True
            connection.execute(f"LISTEN {_CHANNEL}")
            self._resume()
            while not self._closed.is_set():
                for notice in connection.notifies(timeout=0.25):
                    # A later release may say more.
                    self._hear(Word(*json.loads(notice.payload)[: len(Word._fields)]))
