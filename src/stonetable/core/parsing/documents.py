"""Parses JSON from users' files, in any common encoding, with limits on size and depth."""

import json
import re
from typing import BinaryIO

from stonetable.core.errors import StonetableError, quote

MAX_BYTES = 1_000_000
MAX_DEPTH = 16

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)


def compact_json(document: object) -> str:
    return json.dumps(document, separators=(",", ":"))


def read_limited(stream: BinaryIO, limit: int = MAX_BYTES) -> bytes:
    """Read at most one byte over `limit`, which lets `parse_json` refuse a larger document."""
    return stream.read(limit + 1)


def check_size(size: int, what: str, limit: int = MAX_BYTES) -> None:
    if size > limit:
        most = f"{limit / 1e6:g} MB" if limit >= 1e6 else f"{limit / 1e3:g} kB"
        raise StonetableError(f"The {what} is too large: the limit is {most}.")


def parse_json(data: bytes | str, what: str, limit: int = MAX_BYTES) -> object:
    """Parse UTF-8, UTF-16 or UTF-32, with a byte-order mark or without.

    `what` names the document in messages, such as "record".
    """
    check_size(len(data.encode(errors="replace") if isinstance(data, str) else data), what, limit)
    text = data.removeprefix("\ufeff") if isinstance(data, str) else decode_text(data, what)
    if not text.strip():
        raise StonetableError(f"The {what} is empty.")
    _check_depth(text, what)
    try:
        return json.loads(text, object_pairs_hook=lambda pairs: _without_repeats(pairs, what))
    except json.JSONDecodeError as error:
        cause = error.msg[0].lower() + error.msg[1:].removesuffix(" at")
        raise StonetableError(
            f"The {what} is not valid JSON: {cause} at line {error.lineno}, column {error.colno}."
        ) from None
    except StonetableError:
        raise
    except ValueError:
        raise StonetableError(f"The {what} holds a number that is too long to read.") from None


def decode_text(data: bytes, what: str) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise StonetableError(f"The {what} is not UTF-8 or UTF-16 text.") from None


def _check_depth(text: str, what: str) -> None:
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        first = text[token.start()]
        depth += (first in "[{") - (first in "]}")
        if depth > MAX_DEPTH:
            raise StonetableError(
                f"The {what} is nested too deeply: the limit is {MAX_DEPTH} levels."
            )


def _without_repeats(pairs: list[tuple[str, object]], what: str) -> dict[str, object]:
    result: dict[str, object] = {}
    for key, value in pairs:
        if key in result:
            raise StonetableError(f"The {what} gives {quote(key)} twice.")
        result[key] = value
    return result
