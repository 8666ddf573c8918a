"""The routes. Those under `/api` are private to the bundled client, and may change."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, get_type_hints

from fastapi import APIRouter, HTTPException, Request, Response, WebSocket
from fastapi.responses import JSONResponse

from stonetable import __version__, sound
from stonetable.api import dispatch
from stonetable.core.documents import parse_json
from stonetable.core.schema import validate
from stonetable.online import limits, lobby
from stonetable.online.hub import Hub
from stonetable.server import sharing
from stonetable.server.callers import address_of
from stonetable.server.connection import Line
from stonetable.server.openapi import described
from stonetable.server.thinkers import Thinkers

ONLINE_HANDLERS: dict[str, Callable[..., Any]] = {**lobby.HANDLERS, "share": sharing.share}


def table_routes(thinkers: Thinkers) -> APIRouter:
    router = APIRouter()
    rendered: dict[str, bytes] = {}

    async def grant(http: Request) -> Response:
        name = http.scope["path"].rpartition("/")[2]
        granted, text = await thinkers.call(dispatch.dispatch, name, await http.body())
        return Response(text, 200 if granted else 400, media_type="application/json")

    for name, function in dispatch.HANDLERS.items():
        _add_wish(router, f"/api/table/{name}", function, grant)
    router.add_api_route("/api/table/{other}", grant, methods=["POST"], include_in_schema=False)

    @router.get("/sounds/{name}.wav", response_class=Response, responses={404: {}, 503: {}})
    async def sounds(name: str) -> Response:
        if name not in sound.NAMES:
            raise HTTPException(404, "There is no such sound.")
        if name not in rendered:
            rendered[name] = await thinkers.call(sound.render, name)
        return Response(rendered[name], media_type="audio/wav")

    return router


def online_routes(hub: Hub, nearby: Sequence[str]) -> APIRouter:
    """None of these uses a thinker, since solo games may keep them all busy for minutes."""
    router, drawing = APIRouter(), asyncio.Lock()

    def add(name: str, function: Callable[..., Any]) -> None:
        shape = get_type_hints(function)["request"]

        async def grant(http: Request) -> Response:
            document = parse_json(await http.body(), "request", limits.MESSAGE_BYTES)
            request = validate(document, shape, "request")
            if function is sharing.share:
                # This machine's other addresses are told only to someone who is at it.
                at_home = http.client is not None and sharing.is_local(http.client.host)
                # A QR code takes too long for the event loop, and many threads would crowd it.
                async with drawing:
                    shared = await asyncio.to_thread(function, request, nearby if at_home else [])
                return JSONResponse(shared)
            return JSONResponse(await function(lobby.Lobby(hub, address_of(http)), request))

        _add_wish(router, f"/api/online/{name}", function, grant)

    for name, function in ONLINE_HANDLERS.items():
        add(name, function)

    @router.websocket("/api/online/table")
    async def table(socket: WebSocket) -> None:
        await Line(hub, socket).serve()

    # Many monitors ask with HEAD.
    @router.head("/health/alive", status_code=204, include_in_schema=False)
    @router.get("/health/alive", status_code=204)
    async def alive() -> None:
        """Answers if the server does, and does nothing else."""

    @router.head("/health", include_in_schema=False)
    @router.get("/health", responses={503: {}})
    async def health() -> dict[str, str]:
        """Answers 200 if the server and its database both work."""
        await hub.store.check()
        return {"status": "ok", "version": __version__}

    return router


def _add_wish(
    router: APIRouter,
    path: str,
    function: Callable[..., Any],
    grant: Callable[[Request], Awaitable[Response]],
) -> None:
    hints = get_type_hints(function)
    extra = described(hints["request"], hints["return"])
    router.add_api_route(path, grant, methods=["POST"], name=function.__name__, openapi_extra=extra)
