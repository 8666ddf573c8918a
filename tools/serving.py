"""A real `stonetable serve` on a loopback port, for tests, pictures and the soak."""

import re
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from typing import IO, Self


class Server:
    """A server process. It picks a free port, and reuses that port when it is restarted."""

    def __init__(
        self,
        database: str,
        *arguments: str,
        log: IO[str] | None = None,
        environment: Mapping[str, str] | None = None,
    ) -> None:
        self._arguments = ["--no-browser", "--database", database, *arguments]
        self._log = log
        self._environment = environment
        self._port = "0"

    def start(self) -> None:
        command = [sys.executable, "-m", "stonetable", "serve", "--port", self._port]
        self.process = subprocess.Popen(
            [*command, *self._arguments],
            stdout=subprocess.PIPE,
            stderr=self._log,
            text=True,
            env=self._environment,
        )
        assert self.process.stdout is not None
        address = re.search(r"http://\S+:(\d+)/", self.process.stdout.readline())
        if address is None:
            self.kill()
            raise RuntimeError("The server did not start.")
        self.address, self._port = address.group(0, 1)

    def kill(self) -> None:
        with self.process:
            self.process.kill()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        with self.process:
            self.process.terminate()


@contextmanager
def serving(*arguments: str) -> Iterator[str]:
    """Yields the address of a server whose games are thrown away afterwards."""
    quiet = ["--log-level", "warning", *arguments]
    with TemporaryDirectory() as folder, Server(f"sqlite:///{folder}/games.db", *quiet) as run:
        yield run.address
