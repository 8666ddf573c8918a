"""What a game's analysis offers to review and to hints."""

from collections.abc import Callable
from typing import Any, NamedTuple

_WORTH_MARKING = 0.5
"""A smaller loss may be only the error of an estimate."""


class Judgement(NamedTuple):
    """One move, weighed against the best that its player could have found."""

    move: str
    best: str
    """The best move found. It is `move` itself if none is better."""
    loss: float
    """What `move` gives away, in points of final margin. Never below 0."""
    exact: bool
    """Whether the search reached the end. If not, `loss` and `standing` are estimates."""
    standing: float
    """Seat 0's expected final margin after `move`, any bonus included."""

    @property
    def is_slip(self) -> bool:
        """Whether `best` is clearly better: by points, or for certain by a tie-break alone."""
        return self.best != self.move and (self.exact or self.loss >= _WORTH_MARKING)


class Analyst(NamedTuple):
    """Both functions take the view of the seat to move, and always answer it alike."""

    judge: Callable[[Any, str], Judgement]
    hint: Callable[[Any], str]


def judged(seat: int, move: str, margin: float, best: str, most: float, exact: bool) -> Judgement:
    """`margin` and `most` are what `move` and `best` lead to, for the seat that moves."""
    loss = max(0.0, most - margin)
    return Judgement(move, best if loss else move, loss, exact, 0 - margin if seat else margin)
