"""One client's WebSocket connection to a room.

Server-sent events would not do: a browser allows six HTTP connections to a host, so six tabs
would use them all. WebSockets do not count towards that limit.
"""

import asyncio
from contextlib import suppress
from typing import TypedDict

from fastapi import WebSocket, WebSocketDisconnect
from pydantic_core import to_json
from starlette.status import WS_1009_MESSAGE_TOO_BIG

from stonetable.core.errors import StonetableError
from stonetable.online import limits, metrics, protocol
from stonetable.online.hub import Hub
from stonetable.online.subscribers import Subscriber
from stonetable.online.updates import Ack
from stonetable.server.callers import address_of
from stonetable.server.site import Site

HELLO_SECONDS = 30.0


class CloseMessage(TypedDict):
    """The last message, sent when the server closes the connection."""

    error: str
    retry: bool


class Connection:
    def __init__(self, hub: Hub, site: Site, socket: WebSocket) -> None:
        self._hub = hub
        self._site = site
        self._socket = socket
        self._sending = asyncio.Lock()

    async def serve(self) -> None:
        await self._socket.accept()
        try:
            hello = protocol.read_hello(await asyncio.wait_for(self._receive(), HELLO_SECONDS))
            await self._site.check_edition(hello.get("edition"))
            away = hello.get("away", False)
            async with self._hub.subscribe(hello["room"], hello["token"], away=away) as subscriber:
                await self._handle_messages(subscriber)
        except TimeoutError:
            await self._close(limits.UnavailableError("No game was named in time."))
        except StonetableError as error:
            await self._close(error)
        except WebSocketDisconnect:
            pass

    async def _handle_messages(self, subscriber: Subscriber) -> None:
        address, rate_limiter = address_of(self._socket), limits.messages()
        await self._send_update(subscriber)
        # Only the push task is ever cancelled, so a committed move is always published too.
        push_task = asyncio.create_task(self._push(subscriber))
        try:
            while True:
                text = await self._receive()
                rate_limiter.hit()
                await self._send_update(
                    subscriber, await protocol.handle(self._hub, subscriber, address, text)
                )
        finally:
            push_task.cancel()

    async def _push(self, subscriber: Subscriber) -> None:
        try:
            while True:
                await subscriber.pending.wait()
                await self._send_update(subscriber)
        except StonetableError as error:
            await self._close(error)

    async def _receive(self) -> str | bytes:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            if message.get("code") == WS_1009_MESSAGE_TOO_BIG:
                metrics.count_refusal("request_size")
            raise WebSocketDisconnect
        return message.get("text") or message.get("bytes") or ""

    async def _send_update(self, subscriber: Subscriber, ack: Ack | None = None) -> None:
        async with self._sending:
            if update := subscriber.next_update(ack):
                # Three times as fast as `json`, which matters with a frame of 90 kB.
                text = to_json(update).decode()
                # If the socket has closed, `_receive` will notice and end the connection.
                with suppress(WebSocketDisconnect, RuntimeError):
                    await self._socket.send_text(text)

    async def _close(self, error: StonetableError) -> None:
        limits.count_if_refusal(error)
        retry = isinstance(error, limits.UnavailableError)
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._socket.send_json(CloseMessage(error=str(error), retry=retry))
            await self._socket.close()
