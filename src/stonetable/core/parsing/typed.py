"""Evens out the ways in which people type the same thing."""

import re
from typing import Any

from stonetable.core.errors import StonetableError, quote

_BETWEEN_WORDS = re.compile(r"[\s@:,_-]+|(?<=[0-9])(?=[A-Za-z])")
_FILLERS = ("", "on", "at", "to", "facing")
_CELL = re.compile(r"[A-Za-z][0-9]+")


def cells_and_words(move: str) -> tuple[list[str], list[str]]:
    """Split a typed move into the words that look like cells, and the others.

    >>> cells_and_words("archer on C3, facing north-east")
    (['C3'], ['archer', 'north', 'east'])
    """
    words = [word for word in _BETWEEN_WORDS.split(move) if word.lower() not in _FILLERS]
    return [*filter(_CELL.fullmatch, words)], [word for word in words if not _CELL.fullmatch(word)]


def tidy_rules(document: Any) -> Any:
    """A rules file with its keys and names in lower case, and its whole numbers as integers.

    >>> tidy_rules({"Extra": " TOWER", "units": [{"health": 3.0}]})
    {'extra': 'tower', 'units': [{'health': 3}]}
    """
    if isinstance(document, str):
        return document.strip().lower()
    if isinstance(document, float) and document.is_integer():
        return int(document)
    if isinstance(document, list | tuple):
        return [tidy_rules(item) for item in document]
    if not isinstance(document, dict):
        return document
    tidied = {}
    for written, value in document.items():
        key = tidy_rules(str(written))
        if key in tidied:
            raise StonetableError(f"The rules give {quote(key)} twice.")
        tidied[key] = tidy_rules(value)
    return tidied
