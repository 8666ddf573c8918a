"""The errors that bad input raises. Every message can be shown to a player unchanged."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

T = TypeVar("T")

_LONGEST_QUOTE = 40


class StonetableError(ValueError):
    """Bad input of any kind."""


class MalformedMoveError(StonetableError):
    """The text is not a move in this game's notation."""


class IllegalMoveError(StonetableError):
    """The move is well formed, but cannot be played here."""


class RecordError(StonetableError):
    """The record cannot be read, or does not replay."""


class UnknownNameError(StonetableError):
    """There is no game, variant, opponent or unit of that name."""


class UnreadableSaveError(StonetableError):
    """Saved data is damaged, or is from a newer release. The browser must not overwrite it."""


def quote(text: str) -> str:
    """Quote a user's text for a message, shortened and with control characters escaped."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


def either(names: Iterable[str]) -> str:
    """
    >>> either(["ram", "guard", "tower"])
    'ram, guard or tower'
    """
    *others, last = names
    return f"{', '.join(others)} or {last}" if others else last


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """Say that `name` is unknown, and suggest the closest known name."""
    from difflib import get_close_matches  # Slow to import, and seldom needed.

    names = list(known)
    nearest = get_close_matches(name[:_LONGEST_QUOTE].lower(), names, n=1)
    advice = f"Did you mean {nearest[0]!r}?" if nearest else f"Choose {either(names)}."
    return f"Unknown {kind} {quote(name)}. {advice}"


def look_up(kind: str, name: str, known: Mapping[str, T]) -> T:
    """Find `name`, ignoring letter case and surrounding spaces."""
    try:
        return known[name.strip().lower()]
    except KeyError:
        raise UnknownNameError(unknown(kind, name, known)) from None
