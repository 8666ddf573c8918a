"""Runs the server's slow work in a worker pool, so that it cannot block the event loop."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable
from typing import Literal, TypeVar

from stonetable.online import metrics
from stonetable.online.limits import UnavailableError
from stonetable.workers.pool import (
    BACKGROUND,
    LOW,
    PoolStoppedError,
    WorkerDiedError,
    WorkerPool,
    WorkerStartError,
)

T = TypeVar("T")

TIMEOUT_SECONDS = 120.0

_log = logging.getLogger("stonetable")


class TaskQueue:
    """A bounded queue with its own pool. When a task cannot finish, the client gets a 503."""

    def __init__(
        self,
        name: Literal["quick", "slow"],
        workers: int,
        waiting: int,
        timeout: float = TIMEOUT_SECONDS,
    ) -> None:
        self._name = name
        self._timeout = timeout
        self._capacity = threading.Semaphore(workers + waiting)
        self._waits = metrics.QUEUE_WAIT.labels(name)
        self._lost = metrics.LOST_WORKERS.labels(name)
        priority = BACKGROUND if name == "quick" else LOW
        self._pool = WorkerPool(workers, timeout=timeout, priority=priority, on_lost=self._on_lost)

    async def call(self, function: Callable[..., T], *arguments: object) -> T:
        """Call `function` in a worker. It must be importable, and keep no state between calls."""
        if not self._capacity.acquire(blocking=False):
            metrics.count_refusal("quick_queue" if self._name == "quick" else "slow_queue")
            raise UnavailableError("The server is busy with other players. Try again soon.")
        future, queued = None, time.monotonic()
        try:
            future = self._pool.submit(
                function,
                *arguments,
                on_start=lambda: self._waits.observe(time.monotonic() - queued),
            )
            return await asyncio.wrap_future(future)
        except WorkerDiedError:
            raise UnavailableError(
                f"The server's thinking was cut short, or passed its limit of {self._timeout:g} "
                "seconds. Your game is safe."
            ) from None
        except WorkerStartError as error:
            _log.error("Cannot start a %s worker: %s.", self._name, error)
            raise UnavailableError(
                f"The server cannot start a worker: {error}. Your game is safe."
            ) from None
        except PoolStoppedError:
            raise UnavailableError("The server is stopping. Your game is safe.") from None
        finally:
            if future is None:
                self._capacity.release()
            else:  # A cancelled request's task may still be running, and counts until it ends.
                future.add_done_callback(lambda _: self._capacity.release())

    def warm(self, function: Callable[..., object], *arguments: object) -> None:
        """Start a worker and have it import `function`, so that the first request is quick."""
        self._pool.submit(function, *arguments)

    def stop(self) -> None:
        """Fail every running, queued and future call at once."""
        self._pool.stop()

    def close(self) -> None:
        """Stop, and wait until every worker has exited."""
        self._pool.close()

    def _on_lost(self, status: int) -> None:
        self._lost.inc()
        how = f"signal {-status}" if status < 0 else f"exit status {status}"
        _log.warning(
            "Lost a %s worker, which ended with %s. Another takes its place.", self._name, how
        )
