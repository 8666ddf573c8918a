"""Builds the FastAPI application and the uvicorn server that runs it."""

import logging
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

import uvicorn
from fastapi import FastAPI, Request, Response, WebSocket
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import JSONResponse

from stonetable import __version__
from stonetable.core.errors import StonetableError
from stonetable.online import limits
from stonetable.online.db.database import describe, open_database
from stonetable.online.db.store import Store
from stonetable.online.hub import Hub
from stonetable.server.lanes import Lanes
from stonetable.server.logs import Summary
from stonetable.server.middleware import SecurityMiddleware
from stonetable.server.routes import metrics_routes, online_routes, site_routes, solo_routes
from stonetable.server.settings import Settings
from stonetable.server.site import OutdatedError, Site
from stonetable.server.websocket import WebSocketProtocol

_STATUSES: dict[type[Exception], int] = {
    limits.NoRoomError: 404,
    OutdatedError: 409,
    limits.TooManyError: 429,
    limits.UnavailableError: 503,
}


_log = logging.getLogger("stonetable")


def create_app(settings: Settings, summary: Summary | None = None) -> FastAPI:
    store = Store(open_database(settings.database))
    hub = Hub(store, settings.max_rooms, settings.push_services, settings.new_games)
    lanes, site = Lanes(), Site(settings.url)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with closing(lanes):
            lanes.warm()
            async with (summary or Summary()).reporting(), hub.running():
                _log.info(
                    "Started Stonetable %s, with the database %s. Limits: %d rooms in play, and "
                    "%d new games an hour from one address.",
                    __version__,
                    describe(store.engine.url),
                    settings.max_rooms,
                    settings.new_games,
                )
                yield
        _log.info("Stopped.")

    app = FastAPI(
        title="Stonetable", version=__version__, docs_url=None, redoc_url=None, lifespan=lifespan
    )
    app.state.lanes = lanes
    app.add_middleware(GZipMiddleware, compresslevel=4)
    app.add_middleware(SecurityMiddleware)
    app.add_exception_handler(StonetableError, _error_response)
    app.include_router(
        online_routes(hub, site, [settings.url] if settings.url else settings.nearby)
    )
    if settings.metrics:
        app.include_router(metrics_routes(hub, settings.max_rooms))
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
            log_config=None,
            # An address may hold a link, whose "#" a chat app has escaped.
            access_log=False,
            server_header=False,
            ws=WebSocketProtocol,
            ws_max_size=2 * limits.MESSAGE_BYTES,
            timeout_graceful_shutdown=3,
        )
    )


async def _error_response(_: Request, error: Exception) -> Response:
    limits.count_if_refusal(error)
    # The body has no `kind`, so the client treats the error as temporary and keeps its save.
    return JSONResponse({"error": str(error)}, _STATUSES.get(type(error), 400))


async def _reject_websocket(websocket: WebSocket) -> None:
    await websocket.close()
