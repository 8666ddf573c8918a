"""Shares out a job's games, and hands their results back in order.

A job is a picklable function of a range of game numbers. What it gives for a game depends on the
number alone, so a lost batch can be played again, and neither the crew nor its size shows.
"""

import os
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any, TypeVar

T = TypeVar("T")
Job = Callable[[range], T]

_LARGEST_BATCH = 25
_BATCHES_AHEAD = 4
"""For each worker. It bounds memory, however many games there are."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def batches(count: int, workers: int) -> Iterator[range]:
    """Small at first, for early news of slow players, and at last, to finish together."""
    start = 0
    while start < count:
        size = min(_LARGEST_BATCH, 1 + min(start, count - start) // (_BATCHES_AHEAD * workers))
        yield range(start, start + size)
        start += size


class Runner(ABC):
    @abstractmethod
    def run(self, job: Job[T], count: int) -> Iterator[tuple[range, T]]:
        """Each batch of the numbers below `count`, with the job's result for it."""

    @abstractmethod
    def close(self) -> None:
        """Stop at once, whatever is under way."""


class InlineRunner(Runner):
    """This process, where a bot can be debugged."""

    def run(self, job: Job[T], count: int) -> Iterator[tuple[range, T]]:
        return ((numbers, job(numbers)) for numbers in batches(count, 1))

    def close(self) -> None:
        pass


class ParallelRunner(Runner):
    """A crew that works ahead."""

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
