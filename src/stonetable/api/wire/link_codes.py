"""The code in a link's fragment.

It is a stored format: a JSON document, compressed with zlib, in URL-safe base64, and then ".v1".
zlib's checksum detects damage, and the suffix detects truncation.
"""

import base64
import re
import zlib
from collections.abc import Callable
from textwrap import shorten
from typing import TypeVar

from stonetable.core.errors import StonetableError
from stonetable.core.formats.records import check_format
from stonetable.core.parsing.compression import TooLargeError, decompress
from stonetable.core.parsing.documents import compact_json, parse_json

T = TypeVar("T")

LINK_FORMAT = 1
MAX_CODE_LENGTH = 2000
_MAX_BYTES = 20_000
_MAX_CAUSE_LENGTH = 250

_CODE = re.compile(r"(.*)\.v([1-9][0-9]{0,5})")
_DAMAGED = "This link is damaged or cut short. Ask your friend to send it again."


def write_code(document: object) -> str:
    compressed = zlib.compress(compact_json(document).encode(), 9)
    return f"{base64.urlsafe_b64encode(compressed).decode().rstrip('=')}.v{LINK_FORMAT}"


def read_code(code: str, read: Callable[[object], T], limit: int = MAX_CODE_LENGTH) -> T:
    """What `read` makes of the code's document. Any error says that it is the link's."""
    data = _decode(code, limit)
    try:
        return read(parse_json(data, "link"))
    except StonetableError as error:
        cause = shorten(str(error), _MAX_CAUSE_LENGTH, placeholder="…")
        raise StonetableError(f"This link cannot be opened: {cause}") from None


def _decode(code: str, limit: int) -> bytes:
    if len(code) > limit:
        raise StonetableError(f"This link is too long: the limit is {limit} characters.")
    # Ignore anything after the version: chat apps often include trailing punctuation in a link.
    parts = _CODE.match(code)
    if not parts:
        raise StonetableError(_DAMAGED)
    check_format({"format": int(parts[2])}, "link", LINK_FORMAT)
    try:
        return decompress(base64.urlsafe_b64decode(parts[1] + "=="), _MAX_BYTES)
    except TooLargeError:
        raise StonetableError(
            f"This link holds too much: the limit is {_MAX_BYTES // 1000} KB."
        ) from None
    except ValueError:
        raise StonetableError(_DAMAGED) from None
