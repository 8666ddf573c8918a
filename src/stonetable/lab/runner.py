"""Splits a job's games into batches, runs them, and yields the results in order.

A job is a picklable function of a range of game numbers. A game's result depends only on its
number, so a lost batch can be replayed, and every runner gives the same results.
"""

import os
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any, TypeVar

T = TypeVar("T")
Job = Callable[[range], T]

_MAX_BATCH_SIZE = 25
_BATCHES_AHEAD = 4
"""Batches queued for each worker. This bounds memory, however many games there are."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def batches(count: int, workers: int) -> Iterator[range]:
    """Split the numbers below `count` into batches.

    The first are small so that progress shows early, and the last so that workers finish together.
    """
    start = 0
    while start < count:
        size = min(_MAX_BATCH_SIZE, 1 + min(start, count - start) // (_BATCHES_AHEAD * workers))
        yield range(start, start + size)
        start += size


class Runner(ABC):
    @abstractmethod
    def run(self, job: Job[T], count: int) -> Iterator[tuple[range, T]]:
        """Yield each batch of the numbers below `count`, with the job's result for it."""

    @abstractmethod
    def close(self) -> None:
        """Stop at once, abandoning any unfinished batches."""


class InlineRunner(Runner):
    """Runs batches in this process, where a bot can be debugged."""

    def run(self, job: Job[T], count: int) -> Iterator[tuple[range, T]]:
        return ((numbers, job(numbers)) for numbers in batches(count, 1))

    def close(self) -> None:
        pass


class ParallelRunner(Runner):
    """Keeps `size` workers busy by submitting batches before their results are needed."""

    size: int

    @abstractmethod
    def _submit(self, job: Job[T], numbers: range) -> Any:
        """Queue a batch, and return a future for `_result`."""

    @abstractmethod
    def _result(self, future: Any) -> Any: ...

    def run(self, job: Job[T], count: int) -> Iterator[tuple[range, T]]:
        waiting = batches(count, self.size)
        pending: deque[tuple[range, Any]] = deque()
        while True:
            for numbers in islice(waiting, max(0, _BATCHES_AHEAD * self.size - len(pending))):
                pending.append((numbers, self._submit(job, numbers)))
            if not pending:
                return
            numbers, future = pending.popleft()
            yield numbers, self._result(future)
