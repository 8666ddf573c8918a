"""Builds a link that another device can open, and its QR code."""

import ipaddress
from collections.abc import Sequence
from typing import TypedDict

import segno

from stonetable.core.errors import StonetableError

LINK_BYTES = 500


class ShareRequest(TypedDict):
    host: str
    """The host name in `page`."""
    page: str
    fragment: str


class ShareResponse(TypedDict):
    link: str
    code: list[str]
    """The QR code's rows, in which "#" is dark."""
    local: bool
    """The link opens on this machine alone."""


def share(request: ShareRequest, nearby: Sequence[str]) -> ShareResponse:
    """A friend cannot open "localhost", so one of the `nearby` addresses replaces it."""
    local = is_local(request["host"])
    link = (nearby[0] if local and nearby else request["page"]) + request["fragment"]
    if not link.isascii() or not 0 < len(link) <= LINK_BYTES:
        raise StonetableError(f"A link must be 1 to {LINK_BYTES} ASCII characters.")
    rows = segno.make_qr(link, error="m").matrix
    code = ["".join("#" if dark else "." for dark in row) for row in rows]
    return {"link": link, "code": code, "local": local and not nearby}


def is_local(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        return f".{host}".endswith(".localhost")
    return address.is_loopback or address.is_unspecified
