"""A lesson is a small position, played for one move under the real rules."""

from collections.abc import Callable
from typing import Any, NamedTuple


class Lesson(NamedTuple):
    title: str
    task: str
    deal: dict[str, Any]
    moves: list[str]
    """With the deal, the record that leads to the position."""
    goal: Callable[[Any], bool]
    """Whether the position after the player's move meets the task."""
    solution: str
    praise: str
    variant: str = "classic"
