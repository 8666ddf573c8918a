"""What a game supplies to teach itself: lessons of one move each, and a guided path."""

from collections.abc import Callable
from typing import Any, Generic, Literal, NamedTuple

from stonetable.core.interfaces.exercises import Verdict
from stonetable.core.type_parameters import PositionT

Topic = Literal["rules", "play"]


class Lesson(NamedTuple, Generic[PositionT]):
    """Its functions are given the position after the player's move."""

    title: str
    task: str
    deal: dict[str, Any]
    moves: list[str]
    """The moves that lead from the deal to the lesson's position."""
    goal: Callable[[PositionT], bool]
    """Whether the move meets the task. It must ask for nothing that the task does not state."""
    solution: str
    praise: str | Callable[[PositionT], str]
    variant: str = "classic"
    why_not: Callable[[PositionT], Verdict] | None = None
    """Rejects a move that misses the goal. By default the move is only described."""
    topic: Topic = "rules"
    follow_up: Callable[[PositionT], tuple[str, ...]] | None = None
    """The moves to play after a good one, to show what it gains."""
    simplify: Callable[[Any], object] | None = None
    """Takes out of a scene the signs and controls that only later lessons teach."""


class Guide(NamedTuple, Generic[PositionT]):
    """A new player's path: the first lessons, and then the last moves of a game."""

    goal: str
    """What wins the game, in one sentence."""
    lessons: int
    """How many of the game's lessons come first. An exported site precomputes two."""
    seed: int
    """It deals the game, and seeds the first opponent, which plays the other side."""
    moves: list[str]
    """The game up to where the player takes over."""
    tip: Callable[[PositionT], str]
    """Points towards a good move, given the position after it."""
    summary: Callable[[PositionT, str], str]
    """What the last move did, such as "took 2 tiles". It is given "your" or "its" for the mover."""
    tie_break: Callable[[PositionT], str] | None = None
    """What decides a level game, and how it stands for the seat to move. It is said when level."""


def rejected(reason: str, *refutation: str) -> Verdict:
    return Verdict("rejected", reason, refutation)
