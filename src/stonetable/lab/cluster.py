"""Runs a job's batches on a Dask cluster. Dask itself retries the batches of a dead worker."""

import logging
import re
from concurrent.futures import CancelledError, Future
from importlib import import_module
from threading import Thread
from typing import Any, TypeVar

from stonetable import __version__
from stonetable.core.errors import StonetableError, quote
from stonetable.lab.runner import Job, ParallelRunner

T = TypeVar("T")

_CONNECT_TIMEOUT = 4
"""Seconds to wait for the scheduler to answer."""
_WORKER_TIMEOUT = 4
"""Seconds to wait for the first worker to join."""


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
        connected: Future[Any] = Future()

        def connect() -> None:
            try:
                client = self._dask.Client(address, timeout=_CONNECT_TIMEOUT, set_as_default=False)
            except Exception as error:
                connected.set_exception(error)
            else:
                connected.set_result(client)

        Thread(target=connect, daemon=True).start()
        return connected.result(2 * _CONNECT_TIMEOUT)

    def _check_workers(self) -> None:
        try:
            self._client.wait_for_workers(1, timeout=_WORKER_TIMEOUT)
        except TimeoutError:
            raise StonetableError(f"{self._name} has no workers.") from None
        # A lambda is pickled by value, so even a worker without this package can run it.
        versions = self._client.run(
            lambda: import_module("stonetable").__version__, on_error="return"
        )
        for worker, version in versions.items():
            if version != __version__:
                raise StonetableError(f"The worker at {worker} needs Stonetable {__version__}.")
        self.size = max(1, sum(self._client.nthreads().values()))

    def _submit(self, job: Job[T], numbers: range) -> Any:
        try:
            return self._client.submit(job, numbers, pure=False)
        except Exception:
            if self._client.status == "running":
                raise
            raise self._connection_lost() from None

    def _result(self, future: Any) -> Any:
        try:
            return future.result()
        except self._dask.KilledWorker:
            raise StonetableError("Every worker that took one batch of games died.") from None
        except (CancelledError, OSError):
            raise self._connection_lost() from None

    def _connection_lost(self) -> StonetableError:
        return StonetableError(f"{self._name} stopped answering.")

    def close(self) -> None:
        self._client.close()
