"""The Open Graph tags and the picture that a chat app shows for a link to the site."""

import re
from html import escape
from urllib.parse import quote as percent_encode
from urllib.parse import urlsplit

from stonetable.core.errors import StonetableError, quote
from stonetable.export.icons import GARNET, JADE, draw, tile

PICTURE = "preview.png"

_WIDTH, _HEIGHT = 1200, 630
_MAX_ADDRESS_LENGTH = 500
_HOST = re.compile(r"[\w-]+(\.[\w-]+)*\.?(:[0-9]{1,5})?|\[[0-9a-fA-F:.]+\](:[0-9]{1,5})?")
_BOARD = (
    "g1201 j2130 j0312 g3021 j1113 g2202 j1030",
    "j3102 g0221 j2213 j3212 g1320 j0132 g2011",
    "g2110 j1023 g3101 j1231 j2302 g1112 j3210",
)
"""Each tile's colour and notches. They come from no real deal, so they give nothing away."""


def public_address(text: str) -> str:
    """Check what was given as `--url`, and return it as the address of the site's folder.

    >>> public_address(" https://example.org/games/index.html")
    'https://example.org/games/'
    """
    try:
        scheme, host, path, query, fragment = urlsplit(text.strip())
    except ValueError:
        scheme = host = path = query = fragment = ""
    if len(text) > _MAX_ADDRESS_LENGTH:
        raise StonetableError(f"--url is too long: the limit is {_MAX_ADDRESS_LENGTH} characters.")
    if scheme not in ("http", "https") or not _HOST.fullmatch(host) or query or fragment:
        raise StonetableError(
            f"{quote(text)} is no address for a site. Write it like https://example.org/games/, "
            "with no password, ? or #."
        )
    folder = percent_encode(path.removesuffix("index.html").rstrip("/"), safe="/%~@:+,=")
    return f"{scheme}://{host}{folder}/"


def tags(address: str | None) -> str:
    """The tags that depend on the export. The client's own page has the title and description."""
    properties = {
        **({"url": address} if address else {}),
        "image": f"{address or ''}{PICTURE}",
        "image:width": str(_WIDTH),
        "image:height": str(_HEIGHT),
        "image:alt": "Jade and garnet tiles with gold studs, on a slate table.",
    }
    lines = [
        f'<meta property="og:{name}" content="{escape(value)}" />'
        for name, value in properties.items()
    ]
    return "\n    ".join([*lines, '<meta name="twitter:card" content="summary_large_image" />'])


def with_picture_at(address: str, page: bytes) -> bytes:
    """Complete the picture's address, in a page that was written without knowing the site's."""
    whole = f'content="{escape(address)}{PICTURE}"'
    return page.replace(f'content="{PICTURE}"'.encode(), whole.encode())


def picture() -> bytes:
    """Rows of tiles that run off both sides, so that any crop of the picture looks whole."""
    shapes = [
        shape
        for row, tiles in enumerate(_BOARD)
        for column, each in enumerate(tiles.split())
        for shape in tile(
            _WIDTH / 2 + 200 * (column - 3),
            _HEIGHT / 2 + 200 * (row - 1),
            300,
            JADE if each[0] == "j" else GARNET,
            [int(notch) for notch in each[1:]],
        )
    ]
    return draw(_WIDTH, _HEIGHT, shapes)
