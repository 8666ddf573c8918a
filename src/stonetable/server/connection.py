"""One WebSocket at a table.

A browser allows six HTTP connections to a host, which six tabs of streamed events would use up.
WebSockets are not counted among them.
"""

import asyncio
from contextlib import suppress
from typing import TypedDict

from fastapi import WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from stonetable.core.errors import StonetableError
from stonetable.online import limits, protocol
from stonetable.online.hub import Hub
from stonetable.online.subscribers import Visitor
from stonetable.online.updates import Ack
from stonetable.server.callers import address_of

HELLO_SECONDS = 30.0


class CloseMessage(TypedDict):
    """The last message, when it is the server that hangs up."""

    error: str
    retry: bool


class Line:
    def __init__(self, hub: Hub, socket: WebSocket) -> None:
        self._hub = hub
        self._socket = socket
        self._sending = asyncio.Lock()

    async def serve(self) -> None:
        await self._socket.accept()
        try:
            hello = protocol.read_hello(await asyncio.wait_for(self._receive(), HELLO_SECONDS))
            async with self._hub.visit(hello["room"], hello["token"]) as visitor:
                await self._converse(visitor)
        except TimeoutError:
            await self._hang_up(limits.UnavailableError("No game was named in time."))
        except StonetableError as error:
            await self._hang_up(error)
        except WebSocketDisconnect:
            pass

    async def _converse(self, visitor: Visitor) -> None:
        address, allowance = address_of(self._socket), limits.messages()
        await self._tell(visitor)
        # Only the pushing is ever cancelled, so a move that is committed is also announced.
        pushing = asyncio.create_task(self._push(visitor))
        try:
            while True:
                text = await self._receive()
                allowance.spend()
                await self._tell(visitor, await protocol.answer(self._hub, visitor, address, text))
        finally:
            pushing.cancel()

    async def _push(self, visitor: Visitor) -> None:
        try:
            while True:
                await visitor.stirred.wait()
                await self._tell(visitor)
        except StonetableError as error:
            await self._hang_up(error)

    async def _receive(self) -> str | bytes:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return message.get("text") or message.get("bytes") or ""

    async def _tell(self, visitor: Visitor, answer: Ack | None = None) -> None:
        async with self._sending:
            if news := visitor.news(answer):
                # Three times as fast as `json`, which counts with a frame of 90 kB.
                text = to_json(news).decode()
                # A closed socket is for `_receive` to find.
                with suppress(WebSocketDisconnect, RuntimeError):
                    await self._socket.send_text(text)

    async def _hang_up(self, error: StonetableError) -> None:
        retry = isinstance(error, limits.UnavailableError)
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._socket.send_json(CloseMessage(error=str(error), retry=retry))
            await self._socket.close()
