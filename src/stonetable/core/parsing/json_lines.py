"""Splits a file that is either one JSON document or JSON Lines, without reading it all at once."""

import codecs
import json
from collections.abc import Iterator
from io import IncrementalNewlineDecoder
from itertools import chain
from typing import BinaryIO, NamedTuple

from stonetable.core.errors import StonetableError
from stonetable.core.parsing.documents import MAX_BYTES, check_size, parse_json

_CHUNK_BYTES = 1 << 16


class Document(NamedTuple):
    text: str
    line: int | None
    """Its line in the file, from 1. None if it is the file's only document."""


def split_documents(stream: BinaryIO, what: str) -> Iterator[Document]:
    """Yield at least one document, unparsed. The size limit is on each, and not on the file.

    A file is JSON Lines if its first line is a whole document, and another line follows.
    """
    pieces = _pieces(stream, what)
    first, second = next(pieces), next(pieces, None)
    if second is None:
        yield Document(first.text, None)
    elif _is_json(first.text):
        for text, line in chain([first, second], pieces):
            yield Document(text.strip(), line)
    else:
        texts, size = [], 0
        for text, _ in chain([first, second], pieces):
            texts.append(text)
            size += len(text)
            check_size(size, what)
        yield Document("".join(texts), None)


def _is_json(text: str) -> bool:
    try:
        parse_json(text, "line")
    except StonetableError:
        return False
    return True


def _pieces(stream: BinaryIO, what: str) -> Iterator[Document]:
    """Each line that is not blank, with the blank lines before it, which count towards its size."""
    held, size, is_empty = [], 0, True
    for number, line in enumerate(_lines(stream, what), start=1):
        held.append(line)
        size += len(line)
        check_size(size, what if is_empty else f"{what} on line {number}")
        if line.strip():
            yield Document("".join(held), number)
            held, size, is_empty = [], 0, False
    if is_empty:
        raise StonetableError(f"The {what} is empty.")


def _lines(stream: BinaryIO, what: str) -> Iterator[str]:
    """Each line, with its ending. One that passes the size limit is cut short after that."""
    chunk, rest = stream.read(_CHUNK_BYTES), ""
    decoder = IncrementalNewlineDecoder(
        codecs.getincrementaldecoder(json.detect_encoding(chunk))(), translate=True
    )
    while True:
        try:
            *lines, rest = (rest + decoder.decode(chunk, final=not chunk)).split("\n")
        except UnicodeDecodeError:
            raise StonetableError(f"The {what} is not UTF-8 or UTF-16 text.") from None
        yield from (f"{line}\n" for line in lines)
        if not chunk or len(rest) > MAX_BYTES:
            yield rest
            return
        chunk = stream.read(_CHUNK_BYTES)
