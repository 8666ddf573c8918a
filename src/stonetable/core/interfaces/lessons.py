"""A lesson is a small position, played for one move under the real rules."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple

from stonetable.core.type_parameters import PositionT


class Lesson(NamedTuple, Generic[PositionT]):
    title: str
    task: str
    deal: dict[str, Any]
    moves: list[str]
    """The moves that lead from the deal to the lesson's position."""
    goal: Callable[[PositionT], bool]
    """Whether the position after the player's move meets the task."""
    solution: str
    praise: str
    variant: str = "classic"
