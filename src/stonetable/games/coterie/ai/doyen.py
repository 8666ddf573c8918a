"""The Doyen: a deep search with a learned evaluation. It is exact from eight empty cells."""

from typing import Final

from stonetable.core.randomness import TieBreaker
from stonetable.games.coterie.ai.lookahead import Lookahead
from stonetable.games.coterie.ai.weights import WEIGHTS
from stonetable.games.coterie.rules.notation import ACTIONS, MOVES
from stonetable.games.coterie.rules.position import CoterieView

_BUDGET: Final = 80_000
"""The node limit for one move."""


def doyen(view: CoterieView, tie_breaker: TieBreaker) -> str:
    actions = [ACTIONS[move] for move in sorted(view.legal_moves, key=tie_breaker.rank)]
    action, _, _ = Lookahead(view.packed, WEIGHTS).best(actions, _BUDGET)
    return MOVES[action]
