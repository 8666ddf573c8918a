"""Bulwark's opponents. The daily depends on the Warden's choices, so they never change."""

from math import comb
from typing import Final

from stonetable.core.randomness import TieBreaker
from stonetable.games.bulwark.ai.appraisal import Appraisal, Survey
from stonetable.games.bulwark.ai.lanes import Threats
from stonetable.games.bulwark.rules.plain import HAND_SIZE
from stonetable.games.bulwark.rules.position import BulwarkView

_SQUIRE_LAPSES: Final = 45
"""In 100 moves."""
_SHORTLIST: Final = 36


def squire(view: BulwarkView, tie_breaker: TieBreaker) -> str:
    """The strike of most worth, when it is paying attention."""
    if tie_breaker.below(100) < _SQUIRE_LAPSES:
        return tie_breaker.any_of(view.legal_moves)
    appraisals = Survey(view._field, view.seat).appraise(view.hand)
    most = max([each.worth for each in appraisals])
    return tie_breaker.first_of(
        [move for each in appraisals if each.worth == most for move in each.moves]
    )


def marshal(view: BulwarkView, tie_breaker: TieBreaker) -> str:
    """Four times the worth, less its exposure afterwards."""
    appraisals = Survey(view._field, view.seat).appraise(view.hand)
    most = max([each.merit for each in appraisals])
    return tie_breaker.first_of(
        [move for each in appraisals if each.merit == most for move in each.moves]
    )


def warden(view: BulwarkView, tie_breaker: TieBreaker) -> str:
    """Of the Marshal's best moves, the most worth less the expected worth of the best reply."""
    survey, reserve = Survey(view._field, view.seat), view.reserves[1 - view.seat]
    shortlist = _shortlist(survey.appraise(view.hand), tie_breaker)
    threats = Threats(survey, reserve)
    # Counting hands, and not dividing by their number, keeps every value whole.
    held = min(HAND_SIZE, len(reserve))
    hands = comb(len(reserve), held)
    # By place from the worst reply: the hands in which that reply is the best one held.
    hands_led = [comb(place, held - 1) for place in range(len(reserve))]
    values = []
    for candidate in shortlist:
        replies = threats.best_after(candidate)
        replies.sort()
        value = hands * candidate.worth
        for place, reply in enumerate(replies):
            value -= hands_led[place] * reply
        values.append(value)
    return tie_breaker.any_of(shortlist[values.index(max(values))].moves)


def _shortlist(appraisals: list[Appraisal], tie_breaker: TieBreaker) -> list[Appraisal]:
    """The Marshal's best moves, best first."""
    cut_off = sorted([each.merit for each in appraisals])[-_SHORTLIST:][0]
    contenders = [each for each in appraisals if each.merit >= cut_off]
    contenders.sort(key=lambda each: (-each.merit, tie_breaker.rank(each.moves[0])))
    return contenders[:_SHORTLIST]
