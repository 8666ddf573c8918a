"""Splits a file into its JSON documents, without reading it all at once."""

import codecs
import json
import re
from collections.abc import Iterator
from io import IncrementalNewlineDecoder
from itertools import chain
from typing import BinaryIO, NamedTuple

from stonetable.core.errors import StonetableError
from stonetable.core.parsing.documents import JSON_STRING, MAX_BYTES, check_size, parse_json

_CHUNK_BYTES = 1 << 13
_STRING_OR_PUNCTUATION = re.compile(rf"{JSON_STRING}|[\[\]{{}},]", re.DOTALL)
_BLANKS = " \t\n\ufeff"
"""Files that are joined with `cat` keep their byte-order marks."""


class Document(NamedTuple):
    text: str
    start: tuple[int, int]
    """Its line and column in the file, from 1."""
    is_alone: bool = False
    """Whether it is the whole file."""

    def parse(self, what: str) -> object:
        return parse_json(self.text, what, start=self.start)


def split_documents(stream: BinaryIO, what: str) -> Iterator[Document]:
    """Yield at least one document, unparsed. The size limit is on each, and not on the file.

    The file may be JSON Lines, a JSON list, or one or more objects laid out in any way.
    """
    chunks, head = _chunks(stream, what), ""
    for chunk in chunks:
        head += chunk
        if "\n" in head.lstrip() or len(head) > MAX_BYTES:
            break
    first_line, text = head.lstrip().partition("\n")[0], chain([head], chunks)
    if first_line.startswith("["):
        yield from _list_items(text, what)
        return
    # JSON Lines are split by line, so that one damaged line cannot swallow those after it.
    documents = _lines(text, what) if _is_json(first_line) else _objects(text, what)
    first, second = next(documents, None), next(documents, None)
    if first is None:
        raise StonetableError(f"The {what} is empty.")
    yield from chain([first, second], documents) if second else [first._replace(is_alone=True)]


def _is_json(text: str) -> bool:
    try:
        parse_json(text, "line")
    except StonetableError:
        return False
    return True


def _chunks(stream: BinaryIO, what: str) -> Iterator[str]:
    data = stream.read(_CHUNK_BYTES)
    decoder = IncrementalNewlineDecoder(
        codecs.getincrementaldecoder(json.detect_encoding(data))(), translate=True
    )
    try:
        while data:
            yield decoder.decode(data)
            data = stream.read(_CHUNK_BYTES)
        yield decoder.decode(b"", final=True)
    except UnicodeDecodeError:
        raise StonetableError(f"The {what} is not UTF-8 or UTF-16 text.") from None


class _Buffer:
    """The text that has been read since the last document, and where in the file it starts."""

    def __init__(self, what: str) -> None:
        self.text = ""
        self._what = what
        self._start = (1, 1)

    def take(self, size: int) -> Document:
        """Remove so many characters, and return them without the blanks around them."""
        self.check_size(size)
        taken, self.text = self.text[:size], self.text[size:]
        start = self._after(taken.removesuffix(taken.lstrip(_BLANKS)))
        self._start = self._after(taken)
        return Document(taken.strip(_BLANKS), start)

    def check_size(self, size: int) -> None:
        if size > MAX_BYTES:
            line, _ = self._after(self.text.removesuffix(self.text.lstrip(_BLANKS)))
            check_size(
                size, self._what if self._start == (1, 1) else f"{self._what} on line {line}"
            )

    def _after(self, text: str) -> tuple[int, int]:
        (line, column), (_, newline, last) = self._start, text.rpartition("\n")
        return line + text.count("\n"), (1 if newline else column) + len(last)


def _lines(chunks: Iterator[str], what: str) -> Iterator[Document]:
    """Each line that is not blank. The blank lines before it count towards its size."""
    buffer = _Buffer(what)
    for chunk in chain(chunks, "\n"):
        buffer.text += chunk
        while (end := buffer.text.find("\n", len(buffer.text) - len(buffer.text.lstrip()))) >= 0:
            if (document := buffer.take(end)).text:
                yield document
        buffer.check_size(len(buffer.text))


def _punctuation(buffer: _Buffer, chunks: Iterator[str]) -> Iterator[tuple[str, int, int]]:
    """Each bracket and comma outside strings, with the depth before it and its index in `buffer`.

    The caller may take the text up to and including the mark.
    """
    depth, unscanned = 0, 0
    for chunk in chain(chunks, ["  "]):
        buffer.text += chunk
        text = buffer.text
        position, unscanned = len(text) - len(chunk) - unscanned, 0
        for token in _STRING_OR_PUNCTUATION.finditer(text, position):
            mark = text[token.start()]
            if mark != '"':
                yield mark, depth, len(buffer.text) - (len(text) - token.start())
                depth += (mark in "[{") - (mark in "]}")
            elif token.end() >= len(text) - 1:  # The string may go on in the next chunk.
                unscanned = len(text) - token.start()
                break
        buffer.check_size(len(buffer.text))


def _objects(chunks: Iterator[str], what: str) -> Iterator[Document]:
    """Objects that follow one another, as `jq` and `cat` write them."""
    buffer = _Buffer(what)
    for mark, depth, index in _punctuation(buffer, chunks):
        if (mark, depth) == ("{", 0) and buffer.text[:index].lstrip(_BLANKS).startswith("{"):
            yield buffer.take(index)
    if (last := buffer.take(len(buffer.text))).text:
        yield last


def _list_items(chunks: Iterator[str], what: str) -> Iterator[Document]:
    buffer, is_empty, is_open = _Buffer(what), True, False
    for mark, depth, index in _punctuation(buffer, chunks):
        if (mark, depth) in (("[", 0), (",", 1), ("]", 1)):
            if (item := buffer.take(index)).text or mark == ",":
                is_empty = False
                yield item
            buffer.take(1)
            is_open = mark != "]"
    if (rest := buffer.take(len(buffer.text))).text:
        yield rest
    if is_open:
        raise StonetableError(f"The list of {what}s is cut short: it has no closing bracket.")
    if is_empty and not rest.text:
        raise StonetableError(f"The list of {what}s is empty.")
