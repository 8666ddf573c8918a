"""The Castellan: it plays the patient rollout policy, and never looks at your reply."""

from stonetable.core.randomness import TieBreaker
from stonetable.games.bulwark.ai.rollouts import Rollouts
from stonetable.games.bulwark.rules.position import BulwarkView


def castellan(view: BulwarkView, tie_breaker: TieBreaker) -> str:
    return next(iter(Rollouts(view, tie_breaker, pairs=[]).quick_scores()))
