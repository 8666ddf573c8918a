"""A lesson is a small position, played for one move under the real rules."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple

from stonetable.core.type_parameters import PositionT


class Lesson(NamedTuple, Generic[PositionT]):
    title: str
    task: str
    deal: dict[str, Any]
    moves: list[str]
    """With the deal, the record that leads to the position."""
    goal: Callable[[PositionT], bool]
    """Whether the position after the player's move meets the task."""
    solution: str
    praise: str
    variant: str = "classic"
