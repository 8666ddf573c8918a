"""Builds the FastAPI application and the uvicorn server that runs it."""

import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing

import uvicorn
from fastapi import FastAPI, Request, Response, WebSocket
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import JSONResponse

from stonetable import __version__
from stonetable.core.errors import StonetableError
from stonetable.online import limits
from stonetable.online.db.database import open_database
from stonetable.online.db.store import Store
from stonetable.online.hub import Hub
from stonetable.server.lanes import Lanes
from stonetable.server.middleware import SecurityMiddleware
from stonetable.server.routes import online_routes, site_routes, solo_routes
from stonetable.server.site import OutdatedError, Site
from stonetable.server.websocket import WebSocketProtocol

_STATUSES: dict[type[Exception], int] = {
    limits.NoRoomError: 404,
    OutdatedError: 409,
    limits.TooManyError: 429,
    limits.UnavailableError: 503,
}


def create_app(
    database: str | None = None,
    nearby: Sequence[str] = (),
    max_rooms: int | None = None,
    push_services: Sequence[str] = (),
) -> FastAPI:
    """`nearby` lists the addresses at which other machines can reach this one."""
    hub = Hub(Store(open_database(database)), max_rooms or limits.ACTIVE_ROOMS, push_services)
    lanes, site = Lanes(), Site()

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with closing(lanes):
            lanes.warm()
            async with hub.running():
                yield

    app = FastAPI(
        title="Stonetable", version=__version__, docs_url=None, redoc_url=None, lifespan=lifespan
    )
    app.state.lanes = lanes
    app.add_middleware(GZipMiddleware, compresslevel=4)
    app.add_middleware(SecurityMiddleware)
    app.add_exception_handler(StonetableError, _error_response)
    app.include_router(online_routes(hub, site, nearby))
    app.include_router(solo_routes(lanes, site))
    app.include_router(site_routes(site))
    app.add_api_websocket_route("/{other:path}", _reject_websocket)
    app.mount("/", site)
    return app


def create_server(app: FastAPI) -> uvicorn.Server:
    class Server(uvicorn.Server):
        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            # Otherwise uvicorn would wait for a long search, and then cancel it with a traceback.
            app.state.lanes.stop()
            await super().shutdown(sockets)

    return Server(
        uvicorn.Config(
            app,
            log_level="warning",
            server_header=False,
            ws=WebSocketProtocol,
            ws_max_size=2 * limits.MESSAGE_BYTES,
            timeout_graceful_shutdown=3,
        )
    )


async def _error_response(_: Request, error: Exception) -> Response:
    # The body has no `kind`, so the client treats the error as temporary and keeps its save.
    return JSONResponse({"error": str(error)}, _STATUSES.get(type(error), 400))


async def _reject_websocket(websocket: WebSocket) -> None:
    await websocket.close()
