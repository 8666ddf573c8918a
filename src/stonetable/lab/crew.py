"""Shares out a job's games, and hands their results back in order.

A job is a picklable function of a range of game numbers. What it gives for a game depends on the
number alone, so a lost batch can be played again, and neither the crew nor its size shows.
"""

import multiprocessing
import os
import signal
import sys
import threading
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import islice
from typing import Any, TypeVar

from stonetable.core.errors import StonetableError

T = TypeVar("T")
Job = Callable[[range], T]

_LARGEST_BATCH = 25
_BATCHES_AHEAD = 4
"""For each worker. It bounds memory, however many games there are."""
_MOST_DEATHS = 5
"""In a row, with no batch finished in between."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def batches(count: int, workers: int) -> Iterator[range]:
    """Small at first, for early news of slow players, and at last, to finish together."""
    start = 0
    while start < count:
        size = min(_LARGEST_BATCH, 1 + min(start, count - start) // (_BATCHES_AHEAD * workers))
        yield range(start, start + size)
        start += size


class Crew(ABC):
    @abstractmethod
    def run(self, job: Job[T], count: int) -> Iterator[tuple[range, T]]:
        """Each batch of the numbers below `count`, with the job's result for it."""

    @abstractmethod
    def close(self) -> None:
        """Stop at once, whatever is under way."""


class Alone(Crew):
    """This process, where a bot can be debugged."""

    def run(self, job: Job[T], count: int) -> Iterator[tuple[range, T]]:
        return ((numbers, job(numbers)) for numbers in batches(count, 1))

    def close(self) -> None:
        pass


class Pool(Crew):
    """A crew that works ahead, through futures."""

    size: int

    @abstractmethod
    def _submit(self, job: Job[T], numbers: range) -> Any: ...

    @abstractmethod
    def _first_result(self, job: Job[T], pending: deque[tuple[range, Any]]) -> T: ...

    def run(self, job: Job[T], count: int) -> Iterator[tuple[range, T]]:
        waiting = batches(count, self.size)
        pending: deque[tuple[range, Any]] = deque()
        while True:
            for numbers in islice(waiting, max(0, _BATCHES_AHEAD * self.size - len(pending))):
                pending.append((numbers, self._submit(job, numbers)))
            if not pending:
                return
            yield pending[0][0], self._first_result(job, pending)
            pending.popleft()


class Processes(Pool):
    """Processes on this machine."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._strangers = set(multiprocessing.active_children())
        self._open()

    def _open(self) -> None:
        # Forking would copy the progress bar's thread in whatever state it is in.
        context = multiprocessing.get_context("spawn")
        self._executor = ProcessPoolExecutor(self.size, context, initializer=_become_worker)

    def _submit(self, job: Job[T], numbers: range) -> Future[T]:
        try:
            with _interrupts_held():
                return self._executor.submit(job, numbers)
        except BrokenProcessPool as error:
            lost: Future[T] = Future()
            lost.set_exception(error)
            return lost

    def _first_result(self, job: Job[T], pending: deque[tuple[range, Any]]) -> T:
        for _ in range(_MOST_DEATHS):
            try:
                result: T = pending[0][1].result()
            except BrokenProcessPool:
                self.close()
                self._open()
                for index, (numbers, _) in enumerate(list(pending)):
                    pending[index] = (numbers, self._submit(job, numbers))
            else:
                return result
        raise StonetableError(
            f"A worker died {_MOST_DEATHS} times in a row. If a bot of yours is playing, "
            "it may be ending its process: try it with --workers 1."
        )

    def close(self) -> None:
        for worker in set(multiprocessing.active_children()) - self._strangers:
            worker.kill()
        self._executor.shutdown()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker that is started meanwhile inherits this, so Ctrl-C cannot catch it starting up."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _become_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # What a bot prints must stay out of --json.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
