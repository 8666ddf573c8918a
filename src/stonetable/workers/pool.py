"""A pool of worker processes, any of which may be killed at any moment.

Each worker has its own pipes, and a thread of the pool waits on them, so a worker's death affects
only its own task. `ProcessPoolExecutor`, loky and Pebble share one result pipe among all workers,
and they hang if a worker is killed halfway through writing to it.
"""

import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from queue import LifoQueue
from typing import IO, NamedTuple, TypeVar, cast

T = TypeVar("T")


class Priority(NamedTuple):
    niceness: int
    windows_flags: int
    """For `CreateProcess`. `subprocess` names them only on Windows."""


_NEW_PROCESS_GROUP, _BELOW_NORMAL_PRIORITY = 0x200, 0x4000

FOREGROUND = Priority(0, 0)
BACKGROUND = Priority(2, _NEW_PROCESS_GROUP)
LOW = Priority(5, _NEW_PROCESS_GROUP | _BELOW_NORMAL_PRIORITY)


class WorkerStartError(Exception):
    """The operating system refused another process or thread. The message is its reason."""


class WorkerDiedError(Exception):
    """The worker crashed, or was killed for passing the time limit, on every attempt at a task."""


class PoolStoppedError(Exception):
    """The pool was stopped before the task finished."""


class WorkerPool:
    """Runs functions in up to `size` processes, each started when it is first needed.

    A worker is killed if a task takes more than `timeout` seconds. If a worker dies, its task is
    run again, up to `attempts` times in all, and `on_lost` is given its exit status on a thread of
    the pool. Workers that do not have `FOREGROUND` priority get no signals from the terminal.
    Workers exit when this process does, even if it is killed.
    """

    def __init__(
        self,
        size: int,
        *,
        timeout: float | None = None,
        attempts: int = 1,
        priority: Priority = FOREGROUND,
        on_lost: Callable[[int], object] = lambda _: None,
    ) -> None:
        self._timeout = timeout
        self._attempts = attempts
        self._threads = ThreadPoolExecutor(size, "worker-pool", initializer=_block_ctrl_c)
        self._workers = [_Worker(priority, on_lost) for _ in range(size)]
        # Last in, first out: a light load keeps reusing one worker, and the rest never start.
        self._idle: LifoQueue[_Worker] = LifoQueue()
        for worker in self._workers:
            self._idle.put(worker)

    def submit(
        self,
        function: Callable[..., T],
        *arguments: object,
        on_start: Callable[[], object] = lambda: None,
    ) -> Future[T]:
        """Queue a call. A worker must be able to import `function`.

        `on_start` is called, on a thread of the pool, when the call leaves the queue.

        The future raises the function's own `StonetableError`, a `RuntimeError` with the traceback
        of any other exception, or one of this module's errors.
        """
        call = pickle.dumps((function, arguments))
        try:
            return cast(Future[T], self._threads.submit(self._run, call, on_start))
        except RuntimeError as error:  # The pool is closed, or no thread could be started.
            self._workers[0].raise_if_stopped()
            raise WorkerStartError(str(error)) from None

    def stop(self) -> None:
        """Kill the workers without waiting. Running, queued and future tasks all fail."""
        for worker in self._workers:
            worker.stop()

    def close(self) -> None:
        """Stop, and wait until every worker has exited."""
        self.stop()
        self._threads.shutdown()
        for worker in self._workers:
            worker.reap()

    def _run(self, call: bytes, on_start: Callable[[], object]) -> object:
        worker = self._idle.get()
        try:
            on_start()
            for _ in range(self._attempts - 1):
                with suppress(WorkerDiedError):
                    return worker.run(call, self._timeout)
            return worker.run(call, self._timeout)
        finally:
            self._idle.put(worker)


class _Worker:
    """One process, replaced when it dies. Only `stop` may be called during another thread's use."""

    def __init__(self, priority: Priority, on_lost: Callable[[int], object]) -> None:
        self._priority = priority
        self._on_lost = on_lost
        self._process: subprocess.Popen[bytes] | None = None
        self._stopped = False

    def run(self, call: bytes, timeout: float | None) -> object:
        self.raise_if_stopped()
        process = self._process
        if process is None or process.poll() is not None:
            if process:
                self._on_lost(process.returncode)
            process, call = self._start(), pickle.dumps(sys.path) + call
        requests, results = cast(IO[bytes], process.stdin), cast(IO[bytes], process.stdout)
        try:
            with _killed_after(timeout, process):
                requests.write(call)
                requests.flush()
                result = pickle.load(results)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.reap()
            self.raise_if_stopped()
            self._on_lost(process.wait())
            raise WorkerDiedError from None
        if isinstance(result, Exception):
            raise result
        return result

    def stop(self) -> None:
        self._stopped = True
        if process := self._process:
            process.kill()

    def reap(self) -> None:
        """Kill the process, close its pipes and wait for it."""
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()

    def raise_if_stopped(self) -> None:
        if self._stopped:
            raise PoolStoppedError from None

    def _start(self) -> subprocess.Popen[bytes]:
        self.reap()
        # -P stops files in the working folder from shadowing the worker's own imports.
        command = [sys.executable, "-P", "-m", "stonetable.workers.worker"]
        try:
            self._process = process = subprocess.Popen(
                [*command, str(self._priority.niceness)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                start_new_session=self._priority != FOREGROUND,
                creationflags=self._priority.windows_flags if sys.platform == "win32" else 0,
            )
        except OSError as error:
            raise WorkerStartError(error.strerror) from None
        if self._stopped:  # `stop` ran while the process was starting, and so missed it.
            process.kill()
        return process


@contextmanager
def _killed_after(seconds: float | None, process: subprocess.Popen[bytes]) -> Iterator[None]:
    if seconds is None:
        yield
        return
    timer = threading.Timer(seconds, process.kill)
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


def _block_ctrl_c() -> None:
    """Workers inherit this thread's signal mask, so Ctrl-C cannot interrupt their start-up."""
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
