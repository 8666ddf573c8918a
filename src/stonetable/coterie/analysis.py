"""Review and hints for Coterie: the Doyen's search, with the move played searched as deeply."""

from stonetable.core.analysis import Analyst, Judgement, judged
from stonetable.coterie.evaluation import TILE
from stonetable.coterie.lookahead import EXACT_FROM, Lookahead
from stonetable.coterie.notation import MOVES, SPOTS
from stonetable.coterie.position import CoterieView
from stonetable.coterie.weights import WEIGHTS

_BUDGET = 25_000
"""Nodes, where the search is not exact."""


def hint(view: CoterieView) -> str:
    view._check_turn()
    spot, _, _ = Lookahead(view._position._state, WEIGHTS).best(view.legal_moves.spots(), _BUDGET)
    return MOVES[spot]


def judge(view: CoterieView, move: str) -> Judgement:
    move = view.preview(move).move
    search = Lookahead(view._position._state, WEIGHTS)
    best, most, plies = search.best(view.legal_moves.spots(), _BUDGET)
    value = most if SPOTS[move] == best else search.worth(SPOTS[move], plies, most)
    bonus = -view.bonus if view.seat else view.bonus
    exact = 16 - len(view.moves) <= EXACT_FROM
    return judged(view.seat, move, value / TILE + bonus, MOVES[best], most / TILE + bonus, exact)


ANALYST = Analyst(judge, hint)
