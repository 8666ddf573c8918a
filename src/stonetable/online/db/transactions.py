"""Runs transactions on threads of its own, so that the event loop never waits for a disk."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine, Table
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import OperationalError, SQLAlchemyError

from stonetable.online.db.database import cause
from stonetable.online.limits import UnavailableError

T = TypeVar("T")

_Job = tuple[Callable[[Connection], Any], Future[Any]]

_log = logging.getLogger("stonetable")


def dialect_insert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that takes ON CONFLICT, which SQLAlchemy offers only for a named database."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


class TransactionRunner:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._waiting: SimpleQueue[_Job] = SimpleQueue()
        # SQLite takes one writer, so waiting jobs are batched into one commit and one disk sync.
        # PostgreSQL groups commits itself, and two batches could deadlock there.
        threads, self._batch = (1, 64) if engine.name == "sqlite" else (4, 1)
        self._threads = ThreadPoolExecutor(threads, "database")

    async def run(self, work: Callable[[Connection], T]) -> T:
        """Run `work` in a transaction, and return its result after the commit.

        It may be rolled back and run again, so it must change nothing but the database.
        """
        future: Future[T] = Future()
        self._waiting.put((work, future))
        self._threads.submit(self._commit_waiting)
        return await asyncio.wrap_future(future)

    def close(self) -> None:
        self._threads.shutdown()
        self._engine.dispose()

    def _commit_waiting(self) -> None:
        if jobs := self._take():
            self._commit(jobs)

    def _commit(self, jobs: list[_Job]) -> None:
        try:
            with self._engine.begin() as connection:
                results = [work(connection) for work, _ in jobs]
        except Exception as error:
            # A full disk or a lock fails every job alike. Any other error is one job's own.
            if len(jobs) > 1 and not isinstance(error, OperationalError):
                for job in jobs:
                    self._commit([job])
                return
            for _, future in jobs:
                future.set_exception(self._public_error(error))
        else:
            for (_, future), result in zip(jobs, results, strict=True):
                future.set_result(result)

    def _take(self) -> list[_Job]:
        jobs: list[_Job] = []
        while len(jobs) < self._batch:
            try:
                work, future = self._waiting.get_nowait()
            except Empty:
                break
            if future.set_running_or_notify_cancel():
                jobs.append((work, future))
        return jobs

    def _public_error(self, error: Exception) -> Exception:
        if not isinstance(error, SQLAlchemyError):
            return error
        _log.warning("The database failed: %s.", cause(error, self._engine.url))
        return UnavailableError("The server cannot use its database just now. Your game is safe.")
