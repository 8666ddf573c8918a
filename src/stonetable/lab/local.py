"""Runs a job's batches in a worker pool on this machine."""

from collections.abc import Iterator
from concurrent.futures import Future
from typing import TypeVar

from stonetable.core.errors import StonetableError
from stonetable.lab.runner import Job, ParallelRunner
from stonetable.workers.pool import WorkerDiedError, WorkerPool, WorkerStartError

T = TypeVar("T")

_ATTEMPTS = 5
"""How many workers may die on one batch before the run fails."""


class LocalRunner(ParallelRunner):
    def __init__(self, size: int) -> None:
        self.size = size
        self._pool = WorkerPool(size, attempts=_ATTEMPTS)

    def run(self, job: Job[T], count: int) -> Iterator[tuple[range, T]]:
        try:
            yield from super().run(job, count)
        except WorkerDiedError:
            raise StonetableError(
                f"A worker died {_ATTEMPTS} times in a row. If a bot of yours is playing, "
                "it may be ending its process: try it with --workers 1."
            ) from None
        except WorkerStartError as error:
            raise StonetableError(
                f"Cannot start {self.size} workers: {error}. Ask for fewer with --workers."
            ) from None

    def _submit(self, job: Job[T], numbers: range) -> Future[T]:
        return self._pool.submit(job, numbers)

    def _result(self, future: Future[T]) -> T:
        return future.result()

    def close(self) -> None:
        self._pool.close()
