"""Limits the size of every request, and adds security and cache headers to every response."""

import logging
from time import perf_counter

from fastapi.responses import JSONResponse
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from stonetable.api.dispatch import MAX_REQUEST_BYTES, error_response
from stonetable.core.errors import StonetableError
from stonetable.online import metrics

POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}

_log = logging.getLogger("stonetable")


class SecurityMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        began = perf_counter()

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-cache")
                # The page subtracts this from a request's time, to tell how far away the server is.
                took = 1000 * (perf_counter() - began)
                headers["Server-Timing"] = f"app;dur={took:.0f}"
                # The route is logged and not the path, which may hold a link.
                route = getattr(scope.get("route"), "path", None) or "(a file)"
                _log.debug("%s %s: %d in %.0f ms.", scope["method"], route, message["status"], took)
            await send(message)

        body = await _read_body(scope, receive)
        if body is None:
            metrics.count_refusal("request_size")
            error = f"The request is too large: the limit is {MAX_REQUEST_BYTES / 1e6:g} MB."
            response = JSONResponse(error_response(StonetableError(error)), 413)
            return await response(scope, receive, send_with_headers)
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        return await self._app(scope, receive_again, send_with_headers)


async def _read_body(scope: Scope, receive: Receive) -> bytes | None:
    """The whole body, or None as soon as it is known to be too large."""
    declared = Headers(scope=scope).get("content-length", "")
    if declared.isdecimal() and int(declared[:20]) > MAX_REQUEST_BYTES:
        return None
    body = bytearray()
    while len(body) <= MAX_REQUEST_BYTES:
        message = await receive()
        body += message.get("body", b"")
        if not message.get("more_body"):
            break
    return bytes(body) if len(body) <= MAX_REQUEST_BYTES else None
