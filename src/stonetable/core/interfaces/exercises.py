"""An exercise is a position, a goal and a judge, over one move or several."""

from collections.abc import Callable
from typing import Generic, Literal, NamedTuple

from stonetable.core.type_parameters import PositionT


class Verdict(NamedTuple):
    """A judge's answer to one move."""

    status: Literal["accepted", "solved", "rejected"]
    """After "accepted" the player moves again. A "rejected" move is taken back."""
    says: str
    """Why, in a sentence or two for the player."""
    then: tuple[str, ...] = ()
    """Moves to play after the player's, both seats in turn.

    For an accepted move it is the other side's reply. For a solved exercise it is what follows.
    For a rejected move it is the refutation: without one, the move is not played at all.
    """


class Exercise(NamedTuple, Generic[PositionT]):
    """The player has the seat that is to move at the start. Every function is deterministic."""

    start: PositionT
    goal: str
    """The task, as the player reads it."""
    judge: Callable[[PositionT, str], Verdict]
    """Given the position before a move, and the move, which is legal and canonically spelled."""
    hint: Callable[[PositionT], str]
    """A move that the judge would not reject."""
    coach: Callable[[PositionT], str] | None = None
    """A line to show at each of the player's turns."""
    opponent: str = "Tutor"
    """What to call the other side."""
