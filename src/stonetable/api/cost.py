"""How a handler says that a request is costly, so that a server runs it apart from the quick ones.

A request is costly if it runs a search or an opponent stronger than the daily's, or if it builds
more than a few frames or plays more than one game. A handler that declares nothing is quick.
"""

from collections.abc import Callable
from typing import Any, TypeVar

Handler = TypeVar("Handler", bound=Callable[[Any], object])

_CONDITIONS: dict[Callable[[Any], object], Callable[[Any], bool]] = {}


def costly_if(condition: Callable[[Any], bool]) -> Callable[[Handler], Handler]:
    """Declare a handler costly for some requests. The condition must itself be quick."""

    def declare(handler: Handler) -> Handler:
        _CONDITIONS[handler] = condition
        return handler

    return declare


def costly(handler: Handler) -> Handler:
    """Declare a handler costly for every request."""
    return costly_if(lambda _: True)(handler)


def is_costly(handler: Callable[[Any], object], request: object) -> bool:
    return handler in _CONDITIONS and _CONDITIONS[handler](request)
