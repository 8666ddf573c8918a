"""The Squire, the Marshal and the Warden. `scorer` defines worth, exposure and merit."""

from math import comb
from typing import Final

from stonetable.core.randomness import TieBreaker
from stonetable.games.bulwark.ai.warden.scorer import MoveScorer, ScoredMove
from stonetable.games.bulwark.ai.warden.threats import Threats
from stonetable.games.bulwark.rules.position import BulwarkView
from stonetable.games.bulwark.rules.ruleset import HAND_SIZE

_SQUIRE_RANDOM_PERCENT: Final = 45
"""The percentage of its moves that the Squire plays at random."""
_SHORTLIST: Final = 36


def squire(view: BulwarkView, tie_breaker: TieBreaker) -> str:
    """Play the move of highest worth, or sometimes a random move."""
    if tie_breaker.below(100) < _SQUIRE_RANDOM_PERCENT:
        return tie_breaker.any_of(view.legal_moves)
    scored_moves = MoveScorer(view.board_state, view.seat).score_moves(view.hand)
    most = max([each.worth for each in scored_moves])
    return tie_breaker.first_of(
        [move for each in scored_moves if each.worth == most for move in each.moves]
    )


def marshal(view: BulwarkView, tie_breaker: TieBreaker) -> str:
    """Play the move of highest merit."""
    scored_moves = MoveScorer(view.board_state, view.seat).score_moves(view.hand)
    most = max([each.merit for each in scored_moves])
    return tie_breaker.first_of(
        [move for each in scored_moves if each.merit == most for move in each.moves]
    )


def warden(view: BulwarkView, tie_breaker: TieBreaker) -> str:
    """Of the moves of highest merit, play the one whose worth most exceeds the expected reply's.

    The reply is the best strike in the other seat's hand, averaged over every hand it could hold.
    """
    scorer, reserve = MoveScorer(view.board_state, view.seat), view.reserves[1 - view.seat]
    shortlist = _shortlist(scorer.score_moves(view.hand), tie_breaker)
    threats = Threats(scorer, reserve)
    # Values are summed over the possible hands, not averaged, so that they stay integers.
    held = min(HAND_SIZE, len(reserve))
    hands = comb(len(reserve), held)
    # With the replies sorted worst first: the number of hands in which each is the best one held.
    hands_where_best = [comb(place, held - 1) for place in range(len(reserve))]
    values = []
    for candidate in shortlist:
        replies = threats.best_after(candidate)
        replies.sort()
        value = hands * candidate.worth
        for place, reply in enumerate(replies):
            value -= hands_where_best[place] * reply
        values.append(value)
    return tie_breaker.any_of(shortlist[values.index(max(values))].moves)


def _shortlist(scored_moves: list[ScoredMove], tie_breaker: TieBreaker) -> list[ScoredMove]:
    """The moves of highest merit, best first."""
    cut_off = sorted([each.merit for each in scored_moves])[-_SHORTLIST:][0]
    contenders = [each for each in scored_moves if each.merit >= cut_off]
    contenders.sort(key=lambda each: (-each.merit, tie_breaker.rank(each.moves[0])))
    return contenders[:_SHORTLIST]
