"""A loopback proxy that gives a browser a poor connection to the server's API."""

import asyncio
import threading
from collections import Counter
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit


class Proxy:
    """The page's own files always pass at once."""

    def __init__(self, upstream):
        self.delay = 0.0
        """Seconds by which everything that the browser sends to the API is late."""
        self.websockets = True
        self.requests = Counter()
        """How often each route was asked for, by the last part of its path."""
        self.address = None
        self._port = urlsplit(upstream).port

    async def serve(self, from_browser, to_browser):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)

        async def requests():
            api = False
            while data := await from_browser.read(1 << 16):
                if data.startswith((b"GET /", b"POST /")):
                    path = data.split()[1].decode()
                    api = path.startswith("/api/")
                    self.requests[path.rpartition("/")[2]] += 1
                    if path == "/api/online/table" and not self.websockets:
                        return
                if api:
                    await asyncio.sleep(self.delay)
                to_server.write(data)

        async def responses():
            while data := await from_server.read(1 << 16):
                to_browser.write(data)

        pumps = [asyncio.create_task(pump()) for pump in (requests, responses)]
        try:
            with suppress(asyncio.CancelledError):
                await asyncio.wait(pumps, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for pump in pumps:
                pump.cancel()
            to_server.close()
            to_browser.close()
            await asyncio.gather(*pumps, return_exceptions=True)


@contextmanager
def proxying(upstream):
    """Yields a `Proxy` for the loopback server at `upstream`. Open its `address` instead."""
    proxy, ready, stop = Proxy(upstream), threading.Event(), threading.Event()

    async def run():
        server = await asyncio.start_server(proxy.serve, "127.0.0.1", 0)
        proxy.address = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/"
        ready.set()
        await asyncio.to_thread(stop.wait)
        server.close()

    thread = threading.Thread(target=lambda: asyncio.run(run()))
    thread.start()
    ready.wait()
    try:
        yield proxy
    finally:
        stop.set()
        thread.join()
