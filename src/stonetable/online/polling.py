"""Play over plain HTTP, for a browser that cannot open a WebSocket or has left the table."""

import asyncio
import json
from contextlib import suppress
from typing import NotRequired

from stonetable.core.errors import StonetableError
from stonetable.online import limits, protocol, tokens
from stonetable.online.hub import Hub
from stonetable.online.updates import StateUpdate

PRESENT_SECONDS = 6.0


class PollRequest(protocol.Hello):
    seen: int
    """The last version that the client received. The frame is left out if it is still current."""
    message: NotRequired[dict[str, object]]
    """Any message that the WebSocket takes. The response acknowledges it."""
    stay: NotRequired[bool]
    """Whether the player is at the table, and should show as present until their next poll."""


_messages = limits.messages()
_present_until: dict[tuple[Hub, str], float] = {}
_tasks: set[asyncio.Task[None]] = set()


async def poll(hub: Hub, address: str, request: PollRequest) -> StateUpdate:
    room, token = request["room"], request["token"]
    async with hub.subscribe(room, token, away=request.get("away", False)) as subscriber:
        subscriber.seen, ack = request["seen"], None
        if token and request.get("stay"):
            await _keep_present(hub, room, token)
        if "message" in request:
            if token:
                _messages.hit(tokens.digest(token))
            ack = await protocol.handle(hub, subscriber, address, json.dumps(request["message"]))
        update = subscriber.next_update(ack)
    assert update is not None, "A new subscriber is always sent its first update."
    return update


async def _keep_present(hub: Hub, room: str, token: str) -> None:
    """Hold one subscription open for this player, for as long as their polls keep coming."""
    key, clock = (hub, token), asyncio.get_running_loop().time
    held = asyncio.Event()

    async def hold() -> None:
        try:
            with suppress(StonetableError):
                async with hub.subscribe(room, token):
                    held.set()
                    while (left := _present_until[key] - clock()) > 0:
                        await asyncio.sleep(left)
        finally:
            del _present_until[key]
            held.set()

    is_new = key not in _present_until
    _present_until[key] = clock() + PRESENT_SECONDS
    if is_new:
        task = asyncio.create_task(hold())
        _tasks.add(task)
        task.add_done_callback(_tasks.discard)
        # If the poll's own subscription ended first, the friend would see the player leave.
        await held.wait()
