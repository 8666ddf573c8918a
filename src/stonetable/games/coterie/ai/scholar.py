"""The Scholar: it judges positions as the Doyen does, but looks no further than your reply."""

from stonetable.core.randomness import TieBreaker
from stonetable.games.coterie.ai.evaluation import FEWEST_EMPTY
from stonetable.games.coterie.ai.lookahead import Lookahead
from stonetable.games.coterie.ai.weights import WEIGHTS
from stonetable.games.coterie.rules.notation import ACTIONS, MOVES
from stonetable.games.coterie.rules.position import CoterieView


def scholar(view: CoterieView, tie_breaker: TieBreaker) -> str:
    empty = 16 - len(view.moves)
    # The last moves have no weights, so a search must stop before them or go to the end.
    plies = empty if empty <= FEWEST_EMPTY else min(2, empty - FEWEST_EMPTY)
    actions = [ACTIONS[move] for move in sorted(view.legal_moves, key=tie_breaker.rank)]
    return MOVES[Lookahead(view.packed, WEIGHTS).best_at_depth(actions, plies)]
