"""Does slow work in other processes, where it cannot hold the GIL against the rooms.

`ProcessPoolExecutor` would lose every call when one worker died, could not stop a call that ran
too long, and would leave its workers behind when the server was killed.
"""

import asyncio
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import LifoQueue
from typing import Any, TypeVar, cast

from stonetable.online.limits import UnavailableError

T = TypeVar("T")

WORKERS = 4
WAITING = 64
SECONDS = 120.0


class Thinkers:
    """A worker starts when it is first needed, so a lone player has just one or two."""

    def __init__(
        self, workers: int = WORKERS, waiting: int = WAITING, seconds: float = SECONDS
    ) -> None:
        self._room = threading.Semaphore(workers + waiting)
        self._threads = ThreadPoolExecutor(workers, "thinker")
        self._workers = [_Worker(seconds) for _ in range(workers)]
        self._idle: LifoQueue[_Worker] = LifoQueue()
        for worker in self._workers:
            self._idle.put(worker)

    async def call(self, function: Callable[..., T], *arguments: object) -> T:
        """`function` must be one that a worker can import, and must keep no state."""
        if not self._room.acquire(blocking=False):
            raise UnavailableError("The server is thinking for too many players. Try again soon.")
        future = self._threads.submit(self._call, function, arguments)
        future.add_done_callback(lambda _: self._room.release())
        return cast(T, await asyncio.wrap_future(future))

    def warm(self, function: Callable[..., object], *arguments: object) -> None:
        """Have a worker start, and import `function`, before anyone is waiting for it."""
        self._threads.submit(self._call, function, arguments)

    def stop(self) -> None:
        """Refuse every call: those under way, those waiting and those to come."""
        for worker in self._workers:
            worker.retire()

    def close(self) -> None:
        self.stop()
        self._threads.shutdown()
        for worker in self._workers:
            worker.bury()

    def _call(self, function: Callable[..., object], arguments: tuple[object, ...]) -> object:
        worker = self._idle.get()
        try:
            return worker.call(function, arguments)
        finally:
            self._idle.put(worker)


class _Worker:
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._process: subprocess.Popen[bytes] | None = None
        self._retired = False

    def call(self, function: Callable[..., object], arguments: tuple[object, ...]) -> object:
        self._check_serving()
        process: Any = self._alive()
        overdue = threading.Timer(self._seconds, process.kill)
        overdue.daemon = True
        overdue.start()
        try:
            pickle.dump((function, arguments), process.stdin)
            process.stdin.flush()
            result = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.bury()
            self._check_serving()
            raise UnavailableError(
                f"The server's thinking was cut short, or passed its limit of {self._seconds:g} "
                "seconds. Your game is safe."
            ) from None
        finally:
            overdue.cancel()
        if isinstance(result, Exception):
            raise result
        return result

    def retire(self) -> None:
        self._retired = True
        if process := self._process:
            process.kill()

    def bury(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()

    def _check_serving(self) -> None:
        if self._retired:
            raise UnavailableError("The server is stopping. Your game is safe.")

    def _alive(self) -> subprocess.Popen[bytes]:
        if self._process is None or self._process.poll() is not None:
            self.bury()
            # -P keeps the working folder's files from standing in for modules.
            command = [sys.executable, "-P", "-m", "stonetable.server.worker"]
            # Apart from the terminal, or Ctrl-C could catch it starting up, and print a traceback.
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        if self._retired:
            self._process.kill()
        return self._process
