"""A plain file server on a free loopback port, for the tests and benchmarks of the static site."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

SUB_PATH = "/a/b/"


class Host(ThreadingHTTPServer):
    """Serves a folder under `SUB_PATH`, and nothing outside it."""

    request_queue_size = 128

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder
        self.address = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.answered: list[tuple[str, int]] = []
        """Each path below `SUB_PATH`, with its status."""
        self.admits: Callable[[str], bool] = lambda path: True
        """Called with each path. It may block to delay the response, or return False to drop it."""
        self.unknown: tuple[str, ...] = ()
        """File extensions to serve as application/octet-stream, like a misconfigured host."""
        self.forbids_folders = False
        """Whether a folder's address gets 403, as on itch.io."""

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Stay quiet when a browser disconnects in the middle of a download."""


class _Handler(SimpleHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        self.directory = str(self.server.folder)
        self.path = self.path.removeprefix(SUB_PATH)
        if self.path.startswith("/"):
            self.send_error(404)
        elif self.server.forbids_folders and not self.path:
            self.send_error(403)
        elif self.server.admits(self.path):
            self._requested, self.path = self.path, f"/{self.path}"
            super().do_GET()

    def guess_type(self, path: Any) -> str:
        unknown = path.endswith(self.server.unknown)
        return "application/octet-stream" if unknown else super().guess_type(path)

    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        self.server.answered.append((getattr(self, "_requested", self.path), int(code)))

    def log_message(self, format: str, *args: Any) -> None:
        pass


@contextmanager
def hosting(folder: Path) -> Iterator[Host]:
    with Host(folder) as host:
        threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
