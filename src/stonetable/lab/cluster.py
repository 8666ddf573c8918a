"""Runs a job's batches on a Dask cluster. Dask itself retries the batches of a dead worker."""

import logging
import re
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, wait
from functools import partial
from importlib import import_module
from pkgutil import resolve_name
from threading import Thread
from typing import Any, TypeVar
from uuid import uuid4

from stonetable import __version__
from stonetable.core.errors import StonetableError, quote
from stonetable.lab.notices import SEND_NOTICE, print_notice
from stonetable.lab.runner import Job, ParallelRunner

T = TypeVar("T")

_CONNECT_TIMEOUT = 4
"""Seconds to wait for the scheduler to answer."""
_WORKER_TIMEOUT = 4
"""Seconds to wait for the first worker to join."""
_CHECK_SECONDS = 2
"""How often a run that is waiting looks at whether any worker is left."""


class ClusterRunner(ParallelRunner):
    def __init__(self, address: str) -> None:
        # Require a host and a port. Dask would use defaults, and might reach the wrong machine.
        parts = re.fullmatch(r"(?:\w+://)?[^/\s]+:([0-9]{1,5})", address)
        if not parts or not 0 < int(parts[1]) < 65536:
            raise StonetableError(
                f"{quote(address)} is no scheduler's address. One looks like tcp://host:8786."
            )
        try:
            self._dask = import_module("distributed")
        except ImportError:
            raise StonetableError(
                "--scheduler needs Dask. Install Stonetable with its extra: pip install '.[dask]'"
            ) from None
        # Silence Dask's tracebacks, since this class reports each failure in one sentence.
        for logger in ("distributed", "distributed.client"):
            logging.getLogger(logger).setLevel(logging.CRITICAL + 1)
        self._topic = f"stonetable-{uuid4()}"
        self._has_no_workers = False
        self._name = f"The scheduler at {address!r}"
        try:
            self._client = self._connect(address)
        except OSError:
            raise StonetableError(f"{self._name} does not answer.") from None
        except Exception as error:
            raise StonetableError(f"{self._name} cannot be used: {error}") from None
        try:
            self._check_workers()
        except BaseException:
            self.close()
            raise

    def _connect(self, address: str) -> Any:
        """Connect in a thread: Dask's timeout misses a port that accepts but never answers."""
        connect = partial(
            self._dask.Client, address, timeout=_CONNECT_TIMEOUT, set_as_default=False
        )
        return _in_thread(connect).result(2 * _CONNECT_TIMEOUT)

    def _check_workers(self) -> None:
        try:
            self._client.wait_for_workers(1, timeout=_WORKER_TIMEOUT)
        except TimeoutError:
            raise StonetableError(f"{self._name} has no workers.") from None
        # A function of the standard library is sent by name, so any worker can run it. A lambda
        # would be sent as bytecode, which crashes another version of Python.
        versions = self._client.run(resolve_name, "stonetable:__version__", on_error="return")
        for worker, version in versions.items():
            if version != __version__:
                found = f"It has {version}" if isinstance(version, str) else "It cannot import it"
                raise StonetableError(
                    f"The worker at {worker} needs Stonetable {__version__}. {found}."
                )
        self._client.subscribe_topic(self._topic, lambda event: print_notice(event[1]))
        self.size = max(1, sum(self._client.nthreads().values()))

    def _submit(self, job: Job[T], numbers: range) -> Any:
        try:
            return self._client.submit(_run_batch, self._topic, job, numbers, pure=False)
        except Exception:
            if self._client.status == "running":
                raise
            raise self._connection_lost() from None

    def _result(self, future: Any) -> Any:
        # Even a finished batch may be long in coming: it is played again if its worker dies.
        # Dask's own timeout is no use here, as it leaves a task behind that later logs a traceback.
        fetched = _in_thread(future.result)
        while not wait([fetched], _CHECK_SECONDS).done:
            self._notice_lost_workers()
        try:
            return fetched.result()
        except self._dask.KilledWorker:
            raise StonetableError("Every worker that took one batch of games died.") from None
        except (CancelledError, OSError):
            raise self._connection_lost() from None
        except Exception:
            if self._client.status == "running":
                raise
            raise self._connection_lost() from None

    def _notice_lost_workers(self) -> None:
        try:
            has_no_workers = not self._client.nthreads()
        except Exception:
            raise self._connection_lost() from None
        if has_no_workers and not self._has_no_workers:
            print_notice(
                f"{self._name} has lost all its workers. Start one to go on, or press Ctrl-C "
                "for what was measured so far."
            )
        self._has_no_workers = has_no_workers

    def _connection_lost(self) -> StonetableError:
        return StonetableError(f"{self._name} stopped answering.")

    def close(self) -> None:
        self._client.close()


def _in_thread(call: Callable[[], T]) -> Future[T]:
    """Unlike an executor's, the thread is a daemon, so a call that hangs cannot block the exit."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(call())
        except BaseException as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return future


def _run_batch(topic: str, job: Job[T], numbers: range) -> T:
    """Run on a worker, with the job's notices sent to the command that started the run."""
    SEND_NOTICE.set(partial(import_module("distributed").get_worker().log_event, topic))
    return job(numbers)
