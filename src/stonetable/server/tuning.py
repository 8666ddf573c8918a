"""What it takes for one process to keep hundreds of tables moving. `make soak` shows the effect."""

import gc
import sys
from contextlib import suppress
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory

_SOCKETS = 10_240


def tune_process() -> None:
    """Call this once everything is loaded."""
    _allow_many_sockets()
    # A frame is thousands of short-lived objects. At the usual threshold of 700 they set off a
    # search of every socket's objects several times a second, and each stalls every table.
    gc.freeze()
    gc.set_threshold(20_000)
    # A commit needs the GIL several times, and by default would wait 5 ms for each.
    sys.setswitchinterval(0.0005)


def _allow_many_sockets() -> None:
    """Each open table is a socket, and the usual allowance is 256 or 1,024 files."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < _SOCKETS:
            with suppress(OSError, ValueError):
                wanted = _SOCKETS if hard == resource.RLIM_INFINITY else min(hard, _SOCKETS)
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


class LightlyCompressed(WebSocketsSansIOProtocol):
    """Level 1 takes half the time of uvicorn's choice, for messages that are a little larger."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.conn.available_extensions = [
            ServerPerMessageDeflateFactory(
                server_max_window_bits=12,
                client_max_window_bits=12,
                compress_settings={"level": 1, "memLevel": 5},
            )
        ]
