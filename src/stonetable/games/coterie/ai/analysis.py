"""Review and hints for Coterie, which use the Doyen's search."""

from functools import lru_cache

from stonetable.core.interfaces.analysis import Analyst, Judgement, judged
from stonetable.games.coterie.ai.evaluation import TILE
from stonetable.games.coterie.ai.lookahead import EXACT_FROM, Lookahead
from stonetable.games.coterie.ai.weights import WEIGHTS
from stonetable.games.coterie.rules.notation import ACTIONS, MOVES
from stonetable.games.coterie.rules.packed import Packed
from stonetable.games.coterie.rules.position import CoterieView

_BUDGET = 25_000
"""The node limit for a search that cannot reach the end of the game."""


def search_from(state: Packed) -> Lookahead:
    """An exact search is shared, so that judging a move and explaining it fill one table.

    Its answers do not depend on what the table holds. Those of a search with a budget do.
    """
    is_exact = len(state[4]) + len(state[5]) <= EXACT_FROM
    return _shared_search(state) if is_exact else Lookahead(state, WEIGHTS)


@lru_cache(maxsize=2)
def _shared_search(state: Packed) -> Lookahead:
    return Lookahead(state, WEIGHTS)


def hint(view: CoterieView) -> str:
    view.check_turn()
    action, _, _ = search_from(view.packed).best(view.legal_moves.actions(), _BUDGET)
    return MOVES[action]


def judge(view: CoterieView, move: str) -> Judgement:
    return _judge(view, move, _BUDGET)


def glance(view: CoterieView, move: str) -> Judgement:
    return _judge(view, move, _BUDGET // 8)


def _judge(view: CoterieView, move: str, budget: int) -> Judgement:
    action, empty = ACTIONS[view.preview(move).move], 16 - len(view.moves)
    search = search_from(view.packed)
    best, most, plies = search.best(view.legal_moves.actions(), budget)
    value = most if action == best else search.move_value(action, plies, most)
    shift = TILE * (-view.bonus if view.seat else view.bonus)
    if 1 < plies < empty:
        # Estimates are biased one way at odd depths and the other way at even, so average two.
        shift += (search.move_value(action, plies - 1, value) - value) // 2
    margin, best_margin = (value + shift) / TILE, (most + shift) / TILE
    return judged(view.seat, MOVES[action], margin, MOVES[best], best_margin, empty <= EXACT_FROM)


ANALYST = Analyst(judge, hint)
