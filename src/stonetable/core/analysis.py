"""What a game's analysis offers to review and to hints."""

from collections.abc import Callable
from typing import Any, NamedTuple

from stonetable.core.chance import Dice, Lots
from stonetable.core.position import View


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


class Analyst(NamedTuple):
    """Both functions take the view of the seat to move, and always answer it alike."""

    judge: Callable[[Any, str], Judgement]
    hint: Callable[[Any], str]


def playing_out(strategy: Callable[[Any, Lots], str], games: int, exact_from: int) -> Analyst:
    """Weighs a move against the strategy's own, by letting the strategy finish the game."""

    def hint(view: View) -> str:
        view._check_turn()
        return strategy(view, Lots(0, view.moves))

    def standing(view: View, move: str) -> float:
        total = 0
        for game in range(games):
            position = view.imagine(Dice(game).below).play(move)
            while not position.over:
                position = position.play(hint(position.view()))
            total += position.score[0] - position.score[1]
        return total / games

    def judge(view: View, move: str) -> Judgement:
        move, best = view.preview(move).move, hint(view)
        after = standing(view, move)
        loss = max(0.0, (standing(view, best) - after) * (-1 if view.seat else 1))
        return Judgement(move, best if loss else move, loss, len(view.moves) >= exact_from, after)

    return Analyst(judge, hint)
