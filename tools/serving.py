"""A real `stonetable serve` on a free loopback port, for tests and pictures."""

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def serving(*arguments: str) -> Iterator[str]:
    """Yields the server's address."""
    command = [sys.executable, "-m", "stonetable", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen([*command, *arguments], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            address = re.search(r"http://\S+", server.stdout.readline())
            if address is None:
                raise RuntimeError("The server did not start.")
            yield address.group()
        finally:
            server.terminate()
