"""Parses JSON from users' files, in any common encoding, with limits on size and depth."""

import json
import re
from typing import BinaryIO, cast

from stonetable.core.errors import StonetableError, quote

MAX_BYTES = 1_000_000
MAX_DEPTH = 16

JSON_STRING = r'"(?:[^"\\]++|\\.)*+"?'
"""A pattern for a string, which need not be closed."""
_STRING_OR_BRACKET = re.compile(rf"{JSON_STRING}|[\[\]{{}}]", re.DOTALL)


def compact_json(document: object) -> str:
    return json.dumps(document, separators=(",", ":"))


def read_limited(stream: BinaryIO, limit: int = MAX_BYTES) -> bytes:
    """Read at most one byte over `limit`, which lets `parse_json` refuse a larger document."""
    return stream.read(limit + 1)


def check_size(size: int, what: str, limit: int = MAX_BYTES) -> None:
    if size > limit:
        most = f"{limit / 1e6:g} MB" if limit >= 1e6 else f"{limit / 1e3:g} kB"
        raise StonetableError(f"The {what} is too large: the limit is {most}.")


def parse_json(
    data: bytes | str, what: str, limit: int = MAX_BYTES, start: tuple[int, int] = (1, 1)
) -> object:
    """Parse UTF-8, UTF-16 or UTF-32, with a byte-order mark or without.

    `what` names the document in messages, such as "record". `start` is its line and column in
    a larger file. A whole number is an `int` even if it is written as 1.0, as some tools write it.
    """
    check_size(len(data.encode(errors="replace") if isinstance(data, str) else data), what, limit)
    text = data.removeprefix("\ufeff") if isinstance(data, str) else decode_text(data, what)
    if not text.strip():
        raise StonetableError(f"The {what} is empty.")
    _check_depth(text, what)
    try:
        return json.loads(
            text,
            parse_float=lambda text: whole_as_int(float(text)),
            object_pairs_hook=lambda pairs: _without_repeats(pairs, what),
        )
    except json.JSONDecodeError as error:
        cause = error.msg[0].lower() + error.msg[1:].removesuffix(" at")
        line = start[0] + error.lineno - 1
        column = error.colno + (start[1] - 1 if error.lineno == 1 else 0)
        raise StonetableError(
            f"The {what} is not valid JSON: {cause} at line {line}, column {column}."
        ) from None
    except StonetableError:
        raise
    except ValueError:
        raise StonetableError(f"The {what} holds a number that is too long to read.") from None


def whole_as_int(value: object) -> object:
    """
    >>> [whole_as_int(value) for value in (1.0, 1.5, 1e300, "1")]
    [1, 1.5, 1e+300, '1']
    """
    is_whole = isinstance(value, float) and value.is_integer() and abs(value) <= 2**53
    return int(cast(float, value)) if is_whole else value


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
