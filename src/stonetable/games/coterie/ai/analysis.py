"""Review and hints for Coterie: the Doyen's search, with the move played searched as deeply."""

from stonetable.core.interfaces.analysis import Analyst, Judgement, judged
from stonetable.games.coterie.ai.evaluation import TILE
from stonetable.games.coterie.ai.lookahead import EXACT_FROM, Lookahead
from stonetable.games.coterie.ai.weights import WEIGHTS
from stonetable.games.coterie.rules.notation import MOVES, SPOTS
from stonetable.games.coterie.rules.position import CoterieView

_BUDGET = 25_000
"""Nodes, where the search is not exact."""


def hint(view: CoterieView) -> str:
    view._check_turn()
    spot, _, _ = Lookahead(view._position._state, WEIGHTS).best(view.legal_moves.spots(), _BUDGET)
    return MOVES[spot]


def judge(view: CoterieView, move: str) -> Judgement:
    spot, empty = SPOTS[view.preview(move).move], 16 - len(view.moves)
    search = Lookahead(view._position._state, WEIGHTS)
    best, most, plies = search.best(view.legal_moves.spots(), _BUDGET)
    value = most if spot == best else search.worth(spot, plies, most)
    shift = TILE * (-view.bonus if view.seat else view.bonus)
    if 1 < plies < empty:
        # An estimate leans one way at odd depths and the other at even, so go halfway.
        shift += (search.worth(spot, plies - 1, value) - value) // 2
    margin, best_margin = (value + shift) / TILE, (most + shift) / TILE
    return judged(view.seat, MOVES[spot], margin, MOVES[best], best_margin, empty <= EXACT_FROM)


ANALYST = Analyst(judge, hint)
