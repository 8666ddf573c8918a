"""The HTTP and WebSocket routes.

Released routes and their keys only grow: none is removed or renamed, and a request never gains a
required key. `tests/server/test_compatibility.py` checks this.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, get_type_hints

from fastapi import APIRouter, HTTPException, Request, Response, WebSocket
from fastapi.responses import JSONResponse
from prometheus_client import REGISTRY, disable_created_metrics
from prometheus_client.exposition import choose_encoder

from stonetable import __version__, sound
from stonetable.api import dispatch
from stonetable.core.parsing.schema import validate
from stonetable.online import limits, lobby, metrics
from stonetable.online.hub import Hub
from stonetable.server import sharing
from stonetable.server.callers import address_of
from stonetable.server.connection import Connection
from stonetable.server.lanes import Lanes
from stonetable.server.openapi import describe_route
from stonetable.server.site import EDITION_HEADER, Site

ONLINE_HANDLERS: dict[str, Callable[..., Any]] = {**lobby.HANDLERS, "share": sharing.share}


def solo_routes(lanes: Lanes, site: Site) -> APIRouter:
    """The stateless API, which runs in worker processes."""
    router = APIRouter()

    async def endpoint(http_request: Request) -> Response:
        await site.check_edition(http_request.headers.get(EDITION_HEADER))
        name, body = http_request.scope["path"].rpartition("/")[2], await http_request.body()
        answering = asyncio.create_task(lanes.answer(name, body))
        # The body has been read, so the next message says that the client has left. Its request
        # then leaves the queue, where it would otherwise delay the client's own retry.
        leaving = asyncio.ensure_future(http_request.receive())
        try:
            await asyncio.wait([answering, leaving], return_when=asyncio.FIRST_COMPLETED)
            if not answering.done():
                raise limits.UnavailableError("The request was withdrawn.")
            ok, text = answering.result()
        finally:
            answering.cancel()
            leaving.cancel()
        return Response(text, 200 if ok else 400, media_type="application/json")

    for name, handler in dispatch.HANDLERS.items():
        _add_post_route(router, f"/api/table/{name}", handler, endpoint)
    router.add_api_route("/api/table/{other}", endpoint, methods=["POST"], include_in_schema=False)
    return router


def site_routes(site: Site) -> APIRouter:
    """The one kind of static file that is a released route."""
    router = APIRouter()

    @router.get("/sounds/{name}.wav", response_class=Response, responses={404: {}, 503: {}})
    async def sounds(name: str, http_request: Request) -> Response:
        if name not in sound.NAMES:
            raise HTTPException(404, "There is no such sound.")
        return await site.respond(f"sounds/{name}.wav", http_request)

    return router


def online_routes(hub: Hub, site: Site, nearby: Sequence[str]) -> APIRouter:
    """None of these uses a worker, which solo games may keep busy for minutes."""
    router, qr_lock = APIRouter(), asyncio.Lock()

    def add(name: str, handler: Callable[..., Any]) -> None:
        schema = get_type_hints(handler)["request"]

        async def endpoint(http_request: Request) -> Response:
            await site.check_edition(http_request.headers.get(EDITION_HEADER))
            document = limits.read_message(await http_request.body(), "request")
            request = validate(document, schema, "request")
            if handler is sharing.share:
                # Reveal this machine's network addresses only to a caller on this machine.
                local = http_request.client is not None and sharing.is_local(
                    http_request.client.host
                )
                # A QR code is too slow for the event loop. One thread at a time draws them,
                # because more would compete with the loop for the GIL.
                async with qr_lock:
                    shared = await asyncio.to_thread(handler, request, nearby if local else [])
                return JSONResponse(shared)
            return JSONResponse(await handler(lobby.Lobby(hub, address_of(http_request)), request))

        _add_post_route(router, f"/api/online/{name}", handler, endpoint)

    for name, handler in ONLINE_HANDLERS.items():
        add(name, handler)

    @router.websocket("/api/online/table")
    async def room_socket(socket: WebSocket) -> None:
        with metrics.SOCKETS.track_inprogress():
            await Connection(hub, site, socket).serve()

    # Many monitors ask with HEAD.
    @router.head("/health/alive", status_code=204, include_in_schema=False)
    @router.get("/health/alive", status_code=204)
    async def alive() -> None:
        """Answers if the server does, and does nothing else."""

    @router.head("/health", include_in_schema=False)
    @router.get("/health", responses={503: {}})
    async def health() -> dict[str, str]:
        """Answers 200 if the server works and its database takes a write."""
        await hub.store.check()
        return {"status": "ok", "version": __version__}

    return router


def metrics_routes(hub: Hub, max_rooms: int) -> APIRouter:
    router = APIRouter()
    disable_created_metrics()  # type: ignore[no-untyped-call]
    metrics.ROOMS_LIMIT.set(max_rooms)
    metrics.ROOMS_IN_PLAY.set_function(hub.capacity.in_play)
    metrics.ROOMS_OPEN.set_function(hub.open_rooms)

    @router.get("/metrics", response_class=Response)
    async def report(http_request: Request) -> Response:
        """This process's figures, in Prometheus's format."""
        encode, media_type = choose_encoder(http_request.headers.get("Accept", ""))
        return Response(encode(REGISTRY), media_type=media_type)

    return router


def _add_post_route(
    router: APIRouter,
    path: str,
    handler: Callable[..., Any],
    endpoint: Callable[[Request], Awaitable[Response]],
) -> None:
    hints = get_type_hints(handler)
    extra = describe_route(hints["request"], hints["return"])
    router.add_api_route(
        path, endpoint, methods=["POST"], name=handler.__name__, openapi_extra=extra
    )
