"""Review and hints for Bulwark, from what the player could see."""

from itertools import product

from stonetable.core.interfaces.analysis import Analyst, Judgement, judged
from stonetable.core.randomness import TieBreaker
from stonetable.games.bulwark.ai import endgame
from stonetable.games.bulwark.ai.rollout_policies import GREEDY, PATIENT
from stonetable.games.bulwark.ai.rollouts import Playouts
from stonetable.games.bulwark.rules.position import BulwarkView

_TO_FIND = 10_000
_TO_COMPARE = 7_000
"""Placements in play-outs: to find the best move, and for each of the two that are compared."""

# Both seats are cast alike, or the standing would lean to whoever had just moved.
_CASTINGS = list(product((PATIENT, GREEDY), (PATIENT, GREEDY)))


def _playouts(view: BulwarkView, seed: int) -> Playouts:
    return Playouts(view, TieBreaker(seed, view.moves), _CASTINGS)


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
    moves = list(dict.fromkeys([move, best]))
    if not _is_exact(view):
        margins = _margins(view, moves)
        return judged(view.seat, move, margins[0], best, margins[-1], exact=False)
    # An outcome is the margin, and 1 more for the win, however that comes.
    outcomes = [endgame.best_move(_playouts(view, 1).imagine(), [each])[1] for each in moves]
    margins = [float(each - (each > 0) + (each < 0)) for each in outcomes]
    judgement = judged(view.seat, move, margins[0], best, margins[-1], exact=True)
    return judgement._replace(best=best) if outcomes[-1] > outcomes[0] else judgement


def _margins(view: BulwarkView, moves: list[str]) -> list[float]:
    """The mover's expected final margin after each move."""
    # The deals are fresh, since those that picked the best move flatter it.
    playouts = _playouts(view, 1)
    games = [playouts.finish(moves) for _ in range(_TO_COMPARE // len(view._field.empty))]
    sign = -1 if view.seat else 1
    return [
        sign * sum(end.margin for end in ends) / len(games) for ends in zip(*games, strict=True)
    ]


ANALYST = Analyst(judge, hint)
