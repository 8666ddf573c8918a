"""Text in parts, so that a screen can show a piece where a terminal names it."""

from string import Formatter
from typing import NamedTuple

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


class Piece(NamedTuple):
    name: str
    """As a move spells it: "2103" or "archer"."""
    seat: int
    words: str
    """What stands for it in plain text."""
    label: str
    """What a screen reader says in place of its picture."""


Text = tuple[str | Piece, ...]


def sentence(template: str, **fields: str | Piece | Text) -> Text:
    """Fill in a template, and start it with a capital. A field is never read as a template.

    >>> plain(sentence("{whose} {piece} wins.", whose="your", piece=Piece("ram", 0, "ram", "ram")))
    'Your ram wins.'
    """
    first, *rest = phrase(template, **fields)
    if isinstance(first, Piece):
        return (first._replace(words=_capital(first.words)), *rest)
    return (_capital(first), *rest)


def phrase(template: str, **fields: str | Piece | Text) -> Text:
    """As `sentence`, for a part of one."""
    parts: list[str | Piece] = []
    for literal, name, _, _ in Formatter().parse(template):
        value = "" if name is None else fields[name]
        for part in (literal, *([value] if isinstance(value, str | Piece) else value)):
            if isinstance(part, str) and parts and isinstance(parts[-1], str):
                parts[-1] += part
            elif part:
                parts.append(part)
    return tuple(parts)


def plain(*texts: Text) -> str:
    """The texts as one string, with a space between them."""
    words = (
        "".join(part if isinstance(part, str) else part.words for part in text) for text in texts
    )
    return " ".join(filter(None, words))


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "tile"), counted(3, "tile"), counted(12, "tile")
    ('one tile', 'three tiles', '12 tiles')
    """
    word = _NUMBERS[number] if number < len(_NUMBERS) else number
    return f"{word} {noun}{'' if number == 1 else 's'}"


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
