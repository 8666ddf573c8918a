"""Runs the server's slow work in a worker pool, so that it cannot block the event loop."""

import asyncio
import threading
from collections.abc import Callable
from typing import TypeVar

from stonetable.online.limits import UnavailableError
from stonetable.workers.pool import PoolStoppedError, WorkerDiedError, WorkerPool, WorkerStartError

T = TypeVar("T")

TIMEOUT_SECONDS = 120.0


class TaskQueue:
    """A bounded queue with its own pool. When a task cannot finish, the client gets a 503."""

    def __init__(self, workers: int, waiting: int, timeout: float = TIMEOUT_SECONDS) -> None:
        self._timeout = timeout
        self._capacity = threading.Semaphore(workers + waiting)
        self._pool = WorkerPool(workers, timeout=timeout, background=True)

    async def call(self, function: Callable[..., T], *arguments: object) -> T:
        """Call `function` in a worker. It must be importable, and keep no state between calls."""
        if not self._capacity.acquire(blocking=False):
            raise UnavailableError("The server is busy with other players. Try again soon.")
        future = None
        try:
            future = self._pool.submit(function, *arguments)
            return await asyncio.wrap_future(future)
        except WorkerDiedError:
            raise UnavailableError(
                f"The server's thinking was cut short, or passed its limit of {self._timeout:g} "
                "seconds. Your game is safe."
            ) from None
        except WorkerStartError as error:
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
