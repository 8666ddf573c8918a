"""The Scholar: it judges positions as the Doyen does, but does not work out your reply."""

from typing import Final

from stonetable.core.randomness import TieBreaker
from stonetable.games.coterie.ai.lookahead import Lookahead
from stonetable.games.coterie.ai.weights import WEIGHTS
from stonetable.games.coterie.rules.notation import ACTIONS, MOVES
from stonetable.games.coterie.rules.position import CoterieView

_EXACT_FROM: Final = 6
"""With this many empty cells or fewer, it searches to the end."""


def scholar(view: CoterieView, tie_breaker: TieBreaker) -> str:
    empty = 16 - len(view.moves)
    plies = empty if empty <= _EXACT_FROM else 1
    actions = [ACTIONS[move] for move in sorted(view.legal_moves, key=tie_breaker.rank)]
    return MOVES[Lookahead(view.packed, WEIGHTS).best_at_depth(actions, plies)]
