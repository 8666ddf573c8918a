"""Serves the site's files from memory: compressed ahead of time, cached, and all of one edition."""

import asyncio
import gzip
import re
from collections.abc import AsyncIterator
from pathlib import PurePosixPath
from typing import NamedTuple
from urllib.parse import urlsplit

from fastapi import HTTPException, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse, StreamingResponse
from starlette.types import Receive, Scope, Send

from stonetable.core.errors import StonetableError
from stonetable.export import link_preview
from stonetable.export.compressed import COMPRESSED, ENCODINGS, fingerprint, is_compressible
from stonetable.export.contents import served_files
from stonetable.server.middleware import POLICY
from stonetable.server.sharing import is_local

EDITION_HEADER = "Stonetable-Edition"

# The system's own table is not used: on some Windows machines it says that .js is text/plain.
_TYPES = {
    ".avif": "image/avif",
    ".css": "text/css",
    ".html": "text/html",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".wav": "audio/wav",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}
_PAGE = "index.html"
_ESCAPED_FRAGMENT = re.compile(r"/(?:index\.html/?)?%(?:25)?23(.*)")
_NAMED_BY_HASH = ("assets/", "python-")
_IMMUTABLE = "max-age=31536000, immutable"
_REFUSED = re.compile(r"q=0(\.0*)?")
_CHUNK_BYTES = 128 * 1024
_NO_PAGE = """\
<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1" />
<meta name="color-scheme" content="dark" />
<title>Stonetable</title>
<p>There is no page at this address. The link may be damaged.</p>
<p><a href="{home}">Go to the games</a></p>
</html>
"""


class OutdatedError(StonetableError):
    def __init__(self) -> None:
        super().__init__("Stonetable has been updated. This page will reload.")


class _File(NamedTuple):
    tag: str
    bodies: dict[str, bytes]
    """By encoding, the best first and "identity" last."""


class _Loaded(NamedTuple):
    version: str
    files: dict[str, _File]


class Site:
    """An ASGI application. It reads its files when a browser first asks, in under a second."""

    def __init__(self, address: str | None) -> None:
        self._address = address
        self._loaded: _Loaded | None = None
        self._loading = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        if request.method not in ("GET", "HEAD"):
            raise HTTPException(405, headers={"Allow": "GET, HEAD"})
        response = _to_fragment(scope) or await self._respond_to_path(scope["path"], request)
        await response(scope, receive, send)

    async def check_edition(self, edition: str | None) -> None:
        """Refuse a page that another version sent. A caller that names none is always answered."""
        if edition is not None and edition != (await self._load()).version:
            raise OutdatedError

    async def respond(self, path: str, request: Request) -> Response:
        version, files = await self._load()
        if path not in files:
            raise HTTPException(404)
        tag, bodies = files[path]
        if path == _PAGE and not self._address and (address := _address_asked(request)):
            page = link_preview.with_picture_at(address, bodies["identity"])
            tag, bodies = fingerprint(page), {"identity": page}
        lasting = path.startswith(_NAMED_BY_HASH) or request.query_params.get("edition") == version
        headers = {
            "ETag": f'W/"{tag}"',
            "Cache-Control": _IMMUTABLE if lasting else "no-cache",
            "Vary": "Accept-Encoding",
        }
        if f'"{tag}"' in request.headers.get("If-None-Match", ""):
            return Response(status_code=304, headers=headers)
        accepted = _accepted(request.headers.get("Accept-Encoding", ""))
        encoding = next((each for each in bodies if each in accepted), "identity")
        if encoding != "identity":
            headers["Content-Encoding"] = encoding
        body = bodies[encoding]
        headers["Content-Length"] = str(len(body))
        media_type = _TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")
        if request.method == "HEAD" or len(body) <= _CHUNK_BYTES:
            return Response(body, headers=headers, media_type=media_type)
        return StreamingResponse(_chunks(body), headers=headers, media_type=media_type)

    async def _respond_to_path(self, path: str, request: Request) -> Response:
        try:
            return await self.respond(path.removeprefix("/") or _PAGE, request)
        except HTTPException:
            if "text/html" not in request.headers.get("Accept", ""):
                raise
            return HTMLResponse(_NO_PAGE.format(home=_way_home(request.scope)), 404)

    async def _load(self) -> _Loaded:
        async with self._loading:
            self._loaded = self._loaded or await asyncio.to_thread(_read, self._address)
            return self._loaded


def _to_fragment(scope: Scope) -> Response | None:
    """Some apps escape the "#" of a link, which makes its fragment a part of the path."""
    if not (escaped := _ESCAPED_FRAGMENT.fullmatch(scope["raw_path"].decode("latin-1"))):
        return None
    fragment = re.sub("(?i)%(25)?2F", "/", escaped[1])
    return RedirectResponse(f"{_way_home(scope)}#{fragment}", headers={"Cache-Control": "no-store"})


def _way_home(scope: Scope) -> str:
    """It is relative, because a proxy may have taken a sub-path off the front of the address."""
    return "../" * (bytes(scope["raw_path"]).count(b"/") - 1) or "./"


def _address_asked(request: Request) -> str | None:
    """The site's address according to the request, if no proxy has hidden it."""
    host = request.headers.get("Host", "")
    try:
        address = link_preview.public_address(f"{request.scope['scheme']}://{host}/")
    except StonetableError:
        return None
    hidden = "X-Forwarded-For" in request.headers and is_local(urlsplit(address).hostname or "")
    return None if hidden else address


def _read(address: str | None) -> _Loaded:
    version, files = served_files(POLICY, address)
    return _Loaded(version, {path: _with_copies(path, data) for path, data in files.items()})


def _with_copies(path: str, data: bytes) -> _File:
    tag = fingerprint(data)
    copies = {encoding: COMPRESSED / f"{tag}.{encoding}" for encoding in ENCODINGS}
    bodies = {encoding: copy.read_bytes() for encoding, copy in copies.items() if copy.exists()}
    # The page and a few other small files are put together after the build.
    if not bodies and is_compressible(path):
        bodies["gzip"] = gzip.compress(data, 6, mtime=0)
    return _File(tag, {**bodies, "identity": data})


def _accepted(header: str) -> set[str]:
    """The encodings that an Accept-Encoding header allows.

    >>> sorted(_accepted("GZIP;q=0.5, br; q=0, zstd"))
    ['gzip', 'zstd']
    """
    offers = (offer.partition(";") for offer in header.lower().split(","))
    return {name.strip() for name, _, weight in offers if not _REFUSED.fullmatch(weight.strip())}


async def _chunks(body: bytes) -> AsyncIterator[bytes]:
    """Sent whole, a large file would be copied into the buffer of every slow client."""
    for start in range(0, len(body), _CHUNK_BYTES):
        yield body[start : start + _CHUNK_BYTES]
