"""A slow link on loopback, and a static host that compresses its files as real ones do."""

import asyncio
import gzip
import mimetypes
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

_PACKET_BYTES = 4096


class Link:
    """A proxy whose connections share one bandwidth towards the browser."""

    def __init__(self, upstream: int, bits_a_second: float, round_trip: float) -> None:
        self.port = 0
        self.requests: list[str] = []
        self._upstream = upstream
        self._seconds_a_byte = 8 / bits_a_second
        self._round_trip = round_trip
        self._free_at = 0.0

    async def serve(self, browser: asyncio.StreamReader, back: asyncio.StreamWriter) -> None:
        server, onward = await asyncio.open_connection("127.0.0.1", self._upstream)
        pumps = [self._up(browser, onward), self._down(server, back)]
        with suppress(asyncio.CancelledError):
            await asyncio.gather(*pumps, return_exceptions=True)
        onward.close()
        back.close()

    async def _up(self, browser: asyncio.StreamReader, onward: asyncio.StreamWriter) -> None:
        loop = asyncio.get_running_loop()
        while data := await browser.read(1 << 16):
            if data.startswith((b"GET /", b"POST /")):
                self.requests.append(data.split()[1].decode())
            loop.call_later(self._round_trip, onward.write, data)
        onward.close()

    async def _down(self, server: asyncio.StreamReader, back: asyncio.StreamWriter) -> None:
        clock = asyncio.get_running_loop().time
        while (data := await server.read(_PACKET_BYTES)) and not back.is_closing():
            # A timer fires late, so the link may make up for the last few milliseconds.
            self._free_at = max(self._free_at, clock() - 0.01) + len(data) * self._seconds_a_byte
            await asyncio.sleep(self._free_at - clock())
            back.write(data)
        back.close()


@contextmanager
def linked(upstream: int, bits_a_second: float, round_trip: float) -> Iterator[Link]:
    link, ready, stop = (
        Link(upstream, bits_a_second, round_trip),
        threading.Event(),
        threading.Event(),
    )

    async def run() -> None:
        server = await asyncio.start_server(link.serve, "127.0.0.1", 0)
        link.port = server.sockets[0].getsockname()[1]
        ready.set()
        await asyncio.to_thread(stop.wait)
        server.close()

    thread = threading.Thread(target=lambda: asyncio.run(run()))
    thread.start()
    ready.wait()
    try:
        yield link
    finally:
        stop.set()
        thread.join()


@contextmanager
def gzip_host(files: Mapping[str, bytes]) -> Iterator[int]:
    """Yields the port."""
    packed = {f"/{path}": gzip.compress(data, 6) for path, data in files.items()}

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self) -> None:
            path = "/index.html" if self.path == "/" else self.path
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "")
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(packed[path])))
            self.end_headers()
            with suppress(OSError):
                self.wfile.write(packed[path])

        def log_message(self, format: str, *args: Any) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as host:
        threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield host.server_port
        finally:
            host.shutdown()
