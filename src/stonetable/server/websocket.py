"""Our changes to uvicorn's WebSocket protocol."""

from asyncio import TimerHandle
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory

STALLED_SECONDS = 20.0


class WebSocketProtocol(WebSocketsSansIOProtocol):
    """Compresses faster, and drops a client that has stopped reading.

    uvicorn closes such a client gracefully, which waits for ever to send what is still buffered.
    """

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._stalled: TimerHandle | None = None
        # Level 1 takes half the time of uvicorn's default, for slightly larger messages.
        self.conn.available_extensions = [
            ServerPerMessageDeflateFactory(
                server_max_window_bits=12,
                client_max_window_bits=12,
                compress_settings={"level": 1, "memLevel": 5},
            )
        ]

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stalled = self.loop.call_later(STALLED_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stalled:
            self._stalled.cancel()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self._drop_if_stalled()

    def shutdown(self) -> None:
        super().shutdown()
        self._drop_if_stalled()

    def _drop_if_stalled(self) -> None:
        if self.transport.get_write_buffer_size():
            self.transport.abort()
