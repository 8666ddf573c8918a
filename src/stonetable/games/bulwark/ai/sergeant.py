"""The Sergeant: it looks only at the cells around your last crystal, and misses all the rest."""

from stonetable.core.randomness import TieBreaker
from stonetable.games.bulwark.ai.warden.scorer import MoveScorer
from stonetable.games.bulwark.rules.geometry import TOUCHING
from stonetable.games.bulwark.rules.notation import PLACEMENTS
from stonetable.games.bulwark.rules.position import BulwarkView


def sergeant(view: BulwarkView, tie_breaker: TieBreaker) -> str:
    """Play the move of highest worth next to the last move, or anywhere if there is no room."""
    scored_moves = MoveScorer(view.board_state, view.seat).score_moves(view.hand)
    around = TOUCHING[PLACEMENTS[view.moves[-1]].cell] if view.moves else 0
    noticed = [each for each in scored_moves if around >> each.cell & 1] or scored_moves
    return tie_breaker.best_of({move: each.worth for each in noticed for move in each.moves})
