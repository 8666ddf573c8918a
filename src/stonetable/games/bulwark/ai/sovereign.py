"""The Sovereign: it plays its likeliest moves out, and searches the last ones exactly."""

from typing import Final

from stonetable.core.randomness import TieBreaker
from stonetable.games.bulwark.ai import endgame
from stonetable.games.bulwark.ai.rollout_policies import GREEDY, PATIENT
from stonetable.games.bulwark.ai.rollouts import Playouts
from stonetable.games.bulwark.rules.position import BulwarkView

_BUDGET: Final = 32_000
"""Placements in play-outs, for each move."""


def sovereign(view: BulwarkView, tie_breaker: TieBreaker) -> str:
    # Expecting one kind of opponent only, it would lay baits that another kind ignores.
    playouts = Playouts(view, tie_breaker, [(PATIENT, GREEDY), (PATIENT, PATIENT)])
    if len(view._field.empty) <= endgame.EXACT_FROM:
        move, value = endgame.best_move(playouts.imagine(), list(playouts.impressions()))
        # In a lost game, the play-outs find the move that leaves most room for a slip.
        if value >= 0 or len(view._field.empty) <= 2:
            return move
    return playouts.best_move(_BUDGET)
