"""A crew of processes on this machine.

Each worker has a pipe of its own. Those of `ProcessPoolExecutor` share one, and it waits for ever
on a worker that is killed halfway through sending a result.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any

from stonetable.core.errors import StonetableError
from stonetable.lab.runner import Job, Pool

_MOST_DEATHS = 5
"""Of workers, on one batch."""


@dataclass
class _Batch:
    job: Job[Any]
    numbers: range
    deaths: int = 0
    answer: Any = None
    """The job's result, or the error that stands for it."""


class Processes(Pool):
    def __init__(self, size: int) -> None:
        self.size = size
        self._workers: dict[Connection, BaseProcess] = {}
        self._waiting: deque[_Batch] = deque()
        self._taken: dict[Connection, _Batch] = {}

    def _submit(self, job: Job[Any], numbers: range) -> _Batch:
        self._waiting.append(_Batch(job, numbers))
        return self._waiting[-1]

    def _result(self, ticket: _Batch) -> Any:
        self._hand_out()
        while ticket.answer is None:
            ready = wait(list(self._taken))
            for pipe in [each for each in self._taken if each in ready]:
                self._collect(pipe)
            self._hand_out()
        if isinstance(ticket.answer, StonetableError):
            raise ticket.answer
        return ticket.answer

    def _hand_out(self) -> None:
        while self._waiting and len(self._taken) < self.size:
            pipe = next((each for each in self._workers if each not in self._taken), None)
            pipe = pipe or self._hire()
            self._taken[pipe] = batch = self._waiting.popleft()
            with suppress(OSError):  # A dead worker is found when its answer is read.
                pipe.send((batch.job, batch.numbers))

    def _collect(self, pipe: Connection) -> None:
        batch = self._taken.pop(pipe)
        try:
            batch.answer = pipe.recv()
        except (EOFError, OSError):
            self._dismiss(pipe)
            batch.deaths += 1
            if batch.deaths < _MOST_DEATHS:
                self._waiting.appendleft(batch)
            else:
                batch.answer = StonetableError(
                    f"A worker died {_MOST_DEATHS} times in a row. If a bot of yours is playing, "
                    "it may be ending its process: try it with --workers 1."
                )

    def _hire(self) -> Connection:
        # Forking would copy the progress bar's thread in whatever state it is in.
        context = multiprocessing.get_context("spawn")
        try:
            ours, theirs = context.Pipe()
            with theirs, _interrupts_held():
                worker = context.Process(target=_work, args=[theirs])
                worker.start()
                self._workers[ours] = worker
        except OSError as error:
            raise StonetableError(
                f"Cannot start {self.size} workers: {error.strerror}. Ask for fewer with --workers."
            ) from None
        return ours

    def _dismiss(self, pipe: Connection) -> None:
        worker = self._workers.pop(pipe)
        worker.kill()
        worker.join()
        pipe.close()

    def close(self) -> None:
        for worker in self._workers.values():
            worker.kill()
        for pipe in list(self._workers):
            self._dismiss(pipe)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker that is started meanwhile inherits this, so Ctrl-C cannot catch it starting up."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # Starting it with the first worker would lift the hold.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _work(pipe: Connection) -> None:
    # Caught, and not ignored or held: a program that a bot starts would inherit either of those.
    signal.signal(signal.SIGINT, lambda *_: None)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT})
    sys.stdout = sys.stderr  # What a bot prints must stay out of --json.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            job, numbers = pipe.recv()
            try:
                answer = job(numbers)
            except StonetableError as error:
                answer = error
            pipe.send(answer)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
