"""The errors that bad input raises. Each message is fit to show to a player as it stands."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

T = TypeVar("T")

_LONGEST_QUOTE = 40


class StonetableError(ValueError):
    """Bad input of any kind."""


class MalformedMoveError(StonetableError):
    """The text is no move of this game, in any position."""


class IllegalMoveError(StonetableError):
    """The move is well formed, but cannot be played here."""


class RecordError(StonetableError):
    """The record cannot be read, or does not replay."""


class UnknownNameError(StonetableError):
    """There is no game, variant, opponent or unit of that name."""


class UnreadableSaveError(StonetableError):
    """Saved data is damaged, or is a newer release's. The browser must leave it as it is."""


def quote(text: str) -> str:
    """Quote a user's text in a message: short, and with nothing that a terminal would obey."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


def either(names: Iterable[str]) -> str:
    """
    >>> either(["ram", "guard", "tower"])
    'ram, guard or tower'
    """
    *others, last = names
    return f"{', '.join(others)} or {last}" if others else last


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """Say that `name` is unknown, and suggest the nearest name that is not."""
    from difflib import get_close_matches  # Slow to import, and seldom needed.

    names = list(known)
    nearest = get_close_matches(name[:_LONGEST_QUOTE].lower(), names, n=1)
    advice = f"Did you mean {nearest[0]!r}?" if nearest else f"Choose {either(names)}."
    return f"Unknown {kind} {quote(name)}. {advice}"


def look_up(kind: str, name: str, known: Mapping[str, T]) -> T:
    """Find `name`, whatever its letter case and the spaces round it."""
    try:
        return known[name.strip().lower()]
    except KeyError:
        raise UnknownNameError(unknown(kind, name, known)) from None
