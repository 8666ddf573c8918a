"""The caller's address. Behind a trusted proxy, uvicorn has taken it from X-Forwarded-For."""

import ipaddress

from starlette.requests import HTTPConnection


def address_of(connection: HTTPConnection) -> str:
    """The key for rate limits. IPv6 is grouped by /64, since one household has a whole /64."""
    host = connection.client.host if connection.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
