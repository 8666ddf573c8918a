"""Review and hints for Bulwark, from what the player could see."""

from itertools import product

from stonetable.bulwark import endgame
from stonetable.bulwark.playouts import Playouts
from stonetable.bulwark.position import BulwarkView
from stonetable.bulwark.tempers import GREEDY, PATIENT
from stonetable.core.analysis import Analyst, Judgement, judged
from stonetable.core.chance import Lots

_TO_FIND = 10_000
_TO_COMPARE = 7_000
"""Placements in play-outs: to find the best move, and for each of the two that are compared."""

# Both seats are cast alike, or the standing would lean to whoever had just moved.
_CASTINGS = list(product((PATIENT, GREEDY), (PATIENT, GREEDY)))


def _playouts(view: BulwarkView, seed: int) -> Playouts:
    return Playouts(view, Lots(seed, view.moves), _CASTINGS)


def _is_exact(view: BulwarkView) -> bool:
    return len(view._field.empty) <= endgame.EXACT_FROM


def hint(view: BulwarkView) -> str:
    view._check_turn()
    playouts = _playouts(view, 0)
    if _is_exact(view):
        return endgame.best_move(playouts.imagine(), list(playouts.impressions()))[0]
    return playouts.best_move(_TO_FIND)


def judge(view: BulwarkView, move: str) -> Judgement:
    move, best = view.preview(move).move, hint(view)
    margins = _margins(view, list(dict.fromkeys([move, best])))
    return judged(view.seat, move, margins[0], best, margins[-1], _is_exact(view))


def _margins(view: BulwarkView, moves: list[str]) -> list[float]:
    """The mover's final margin after each move."""
    # The deals are fresh, since those that picked the best move flatter it.
    playouts = _playouts(view, 1)
    if _is_exact(view):
        outcomes = [endgame.best_move(playouts.imagine(), [move])[1] for move in moves]
        return [float(each - (each > 0) + (each < 0)) for each in outcomes]
    games = [playouts.finish(moves) for _ in range(_TO_COMPARE // len(view._field.empty))]
    sign = -1 if view.seat else 1
    return [
        sign * sum(end.margin for end in ends) / len(games) for ends in zip(*games, strict=True)
    ]


ANALYST = Analyst(judge, hint)
