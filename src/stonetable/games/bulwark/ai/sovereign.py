"""The Sovereign: it compares promising moves by rollouts, and searches the endgame exactly."""

from typing import Final

from stonetable.core.randomness import TieBreaker
from stonetable.games.bulwark.ai import endgame
from stonetable.games.bulwark.ai.rollout_policies import GREEDY, PATIENT
from stonetable.games.bulwark.ai.rollouts import Rollouts
from stonetable.games.bulwark.rules.position import BulwarkView

_BUDGET: Final = 32_000
"""How many placements the rollouts for one move may simulate."""


def sovereign(view: BulwarkView, tie_breaker: TieBreaker) -> str:
    # Model two kinds of opponent. With only one, it would set traps that the other kind avoids.
    rollouts = Rollouts(view, tie_breaker, [(PATIENT, GREEDY), (PATIENT, PATIENT)])
    if len(view.board_state.empty) <= endgame.EXACT_FROM:
        move, value = endgame.best_move(rollouts.imagine(), list(rollouts.quick_scores()))
        # If the game is lost against best play, use rollouts to find where a mistake is likeliest.
        if value >= 0 or len(view.board_state.empty) <= 2:
            return move
    return rollouts.best_move(_BUDGET)
