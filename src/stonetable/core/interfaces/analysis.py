"""What a game's analysis offers to review and to hints."""

from collections.abc import Callable
from typing import Generic, NamedTuple

from stonetable.core.position import View
from stonetable.core.randomness import Rng
from stonetable.core.type_parameters import ViewT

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


class Analyst(NamedTuple, Generic[ViewT]):
    """Both functions take the view of the seat to move, and always answer it alike."""

    judge: Callable[[ViewT, str], Judgement]
    hint: Callable[[ViewT], str]


def judged(seat: int, move: str, margin: float, best: str, most: float, exact: bool) -> Judgement:
    """`margin` and `most` are what `move` and `best` lead to, for the seat that moves."""
    loss = max(0.0, most - margin)
    return Judgement(move, best if loss else move, loss, exact, 0 - margin if seat else margin)


def playout_analyst(choose: Callable[[View], str]) -> Analyst:
    """For any game: a move is worth the final margin when `choose` plays on for both seats."""

    def margins(view: View) -> dict[str, int]:
        view.check_turn()
        imagined, found = view.imagine(Rng(0).below), {}
        for move in view.legal_moves:
            position = imagined.play(move)
            while not position.over:
                position = position.play(choose(position.view()))
            found[move] = position.score[view.seat] - position.score[1 - view.seat]
        return found

    def hint(view: View) -> str:
        worth = margins(view)
        return max(worth, key=worth.__getitem__)

    def judge(view: View, move: str) -> Judgement:
        move, worth = view.preview(move).move, margins(view)
        best = max(worth, key=worth.__getitem__)
        return judged(view.seat, move, worth[move], best, worth[best], exact=False)

    return Analyst(judge, hint)
