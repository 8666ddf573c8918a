"""The routes. They are private to the bundled client, and may change in any release."""

from pathlib import Path

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from stonetable import __version__, sound
from stonetable.server.guards import Guards
from stonetable.table.wishes import answer

CLIENT = Path(__file__).parent.parent / "client"


def create_app() -> FastAPI:
    app = FastAPI(title="Stonetable", version=__version__, docs_url=None, redoc_url=None)
    app.add_middleware(GZipMiddleware, compresslevel=4)
    app.add_middleware(Guards)

    @app.post("/api/table/{wish}")
    async def table(wish: str, request: Request) -> Response:
        granted, text = await run_in_threadpool(answer, wish, await request.body())
        return Response(text, 200 if granted else 400, media_type="application/json")

    @app.get("/sounds/{name}.wav")
    def sounds(name: str) -> Response:
        if name not in sound.NAMES:
            raise HTTPException(404, "There is no such sound.")
        return Response(sound.render(name), media_type="audio/wav")

    app.mount("/", StaticFiles(directory=CLIENT, html=True))
    return app
