"""The push services that the server may post to.

A subscription's address comes from a browser, so without this rule any visitor could make the
server post to any machine that it can reach.
"""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase

from stonetable.core.errors import StonetableError, quote

KNOWN_SERVICES = (
    "https://fcm.googleapis.com",  # Chrome, and most browsers that are built on it
    "https://jmt17.google.com",  # Chromium, and Chrome's test channels
    "https://updates.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
)

# Far narrower than a URL may be, so that no HTTP client can find another host in it than we do.
_ORIGIN = r"https?://[a-z0-9-]+(?:\.[a-z0-9-]+)*(?::[0-9]{1,5})?"
_ENDPOINT = re.compile(rf"({_ORIGIN})/[A-Za-z0-9._~%:/?&=+,;!$*()-]*")


def origin_of(endpoint: str) -> str | None:
    """The scheme, host and port of an address, or None if it is not written plainly."""
    found = _ENDPOINT.fullmatch(endpoint)
    return found[1] if found else None


def is_allowed(endpoint: str, services: Iterable[str]) -> bool:
    """
    >>> is_allowed("https://push.example.org/a1", ["https://*.example.org"])
    True
    >>> is_allowed("https://push.example.org.example.net/a1", ["https://*.example.org"])
    False
    """
    origin = origin_of(endpoint)
    return origin is not None and any(fnmatchcase(origin, service) for service in services)


def read_service(text: str) -> str:
    """The origin of a push service that the server's host names.

    >>> read_service("https://Push.Example.org/")
    'https://push.example.org'
    """
    origin = text.strip().lower().removesuffix("/")
    if not re.fullmatch(_ORIGIN, origin):
        raise StonetableError(
            f"Cannot read the push service {quote(text)}. Give its scheme and host, with no path, "
            "such as https://push.example.org."
        )
    # A browser leaves the default port out of an address.
    return origin.removesuffix(":443" if origin.startswith("https") else ":80")
