"""The Regent: it tries a few moves in a few rollouts, and searches the endgame exactly."""

from typing import Final

from stonetable.core.randomness import TieBreaker
from stonetable.games.bulwark.ai import endgame
from stonetable.games.bulwark.ai.rollout_policies import GREEDY, PATIENT
from stonetable.games.bulwark.ai.rollouts import Rollouts
from stonetable.games.bulwark.rules.position import BulwarkView

_BUDGET: Final = 1_500
"""How many placements the rollouts for one move may simulate."""


def regent(view: BulwarkView, tie_breaker: TieBreaker) -> str:
    # Unlike the Sovereign, it expects only greedy play from you, so a patient plan surprises it.
    rollouts = Rollouts(view, tie_breaker, [(PATIENT, GREEDY)])
    if len(view.board_state.empty) <= endgame.EXACT_FROM:
        return endgame.best_move(rollouts.imagine(), list(rollouts.quick_scores()))[0]
    return rollouts.best_move(_BUDGET)
