"""Type parameters that stand for one game's own view, position and turn classes.

A game names its classes once, as in `Game[CoterieView, CoteriePosition, Turn]`, and mypy checks all
its callbacks against them. Code that serves every game writes a bare `Game`, which means the base
classes.
"""

from typing import TYPE_CHECKING

from stonetable.core.position import Position, Turn, View

if TYPE_CHECKING:
    # `typing.TypeVar` accepts a default only from Python 3.13, and only type checkers need one.
    from typing_extensions import TypeVar

    ViewT = TypeVar("ViewT", bound=View, default=View, contravariant=True)
    PositionT = TypeVar("PositionT", bound=Position, default=Position, contravariant=True)
    TurnT = TypeVar("TurnT", bound=Turn, default=Turn, contravariant=True)
else:
    from typing import TypeVar

    ViewT = TypeVar("ViewT")
    PositionT = TypeVar("PositionT")
    TurnT = TypeVar("TurnT")
