"""What a game tells the search for a daily's best line."""

from typing import Protocol, TypeVar

from stonetable.core.position import Position

PositionT_contra = TypeVar("PositionT_contra", bound=Position, contravariant=True)


class LineGuide(Protocol[PositionT_contra]):
    """Estimates for one deal. They are for the seat to move, in any unit, and higher is better."""

    nodes: int
    """How many of the opponent's replies an ordinary day's search may work out."""
    breadth: int
    """How many moves to try from each position that is kept, on average."""

    def value(self, position: PositionT_contra) -> int:
        """An estimate of how the game will end."""

    def moves(self, position: PositionT_contra, to_beat: int) -> list[tuple[int, str]]:
        """The moves worth trying, each after its estimate.

        A move that cannot lead to a final margin above `to_beat` may be left out.
        """
