"""The Doyen: a deepening search over a learned evaluation, exact from eight empty cells."""

from typing import Final

from stonetable.core.randomness import TieBreaker
from stonetable.games.coterie.ai.lookahead import Lookahead
from stonetable.games.coterie.ai.weights import WEIGHTS
from stonetable.games.coterie.rules.notation import MOVES, SPOTS
from stonetable.games.coterie.rules.position import CoterieView

_BUDGET: Final = 80_000
"""Nodes, for each move."""


def doyen(view: CoterieView, tie_breaker: TieBreaker) -> str:
    spots = [SPOTS[move] for move in sorted(view.legal_moves, key=tie_breaker.rank)]
    spot, _, _ = Lookahead(view._position._state, WEIGHTS).best(spots, _BUDGET)
    return MOVES[spot]
