"""The interface of a game's analysis, which review and hints use."""

from collections.abc import Callable
from typing import Generic, NamedTuple

from stonetable.core.position import View
from stonetable.core.randomness import Rng
from stonetable.core.type_parameters import ViewT

SMALLEST_SLIP = 0.5
"""An estimated loss below this many points may be noise."""
_TIE_BREAK_IN_A_POINT = 4
"""How much of the tie-break weighs as much as a point, when mistakes are compared."""


def in_points(points: float, tie_break: float) -> float:
    return points + tie_break / _TIE_BREAK_IN_A_POINT


class Judgement(NamedTuple):
    """One move, compared with the best move that its player could have found."""

    move: str
    best: str
    """The best move found. It is `move` itself if none is better."""
    loss: float
    """How many points of final margin `move` loses against `best`. Never below 0."""
    exact: bool
    """Whether the search reached the end. If not, `loss` and `standing` are estimates."""
    standing: float
    """Seat 0's expected final margin after `move`, any bonus included."""
    tie_break_loss: float = 0.0
    """How much `move` loses on the tie-break, in an estimate where that is likely to decide."""

    @property
    def cost(self) -> float:
        return in_points(self.loss, self.tie_break_loss)

    @property
    def is_slip(self) -> bool:
        """Whether `best` is clearly better. In an exact search, winning a tie-break is enough."""
        return self.best != self.move and (self.exact or self.cost >= SMALLEST_SLIP)


class Analyst(NamedTuple, Generic[ViewT]):
    """Both functions take the view of the seat to move, and are deterministic."""

    judge: Callable[[ViewT, str], Judgement]
    hint: Callable[[ViewT], str]


def judged(
    seat: int, move: str, margin: float, best: str, best_margin: float, exact: bool
) -> Judgement:
    """Build a judgement from the final margins of `move` and `best`, for the seat that moves."""
    loss = max(0.0, best_margin - margin)
    return Judgement(move, best if loss else move, loss, exact, 0 - margin if seat else margin)


def playout_analyst(choose: Callable[[View], str]) -> Analyst:
    """The default analyst. It scores a move by letting `choose` finish the game for both seats."""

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
        values = margins(view)
        return max(values, key=values.__getitem__)

    def judge(view: View, move: str) -> Judgement:
        move, values = view.preview(move).move, margins(view)
        best = max(values, key=values.__getitem__)
        return judged(view.seat, move, values[move], best, values[best], exact=False)

    return Analyst(judge, hint)
