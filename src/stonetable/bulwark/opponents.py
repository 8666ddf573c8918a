"""Bulwark's opponents. The daily depends on the Warden's choices, so they never change."""

from math import comb
from typing import Final

from stonetable.bulwark.appraisal import Appraisal, appraise
from stonetable.bulwark.lanes import Threats
from stonetable.bulwark.position import BulwarkView
from stonetable.bulwark.rules import HAND_SIZE
from stonetable.core.chance import Lots

_SQUIRE_LAPSES: Final = 45
"""In 100 moves."""
_SHORTLIST: Final = 36


def _appraise(view: BulwarkView) -> list[Appraisal]:
    return appraise(view._field, view.seat, view.hand)


def squire(view: BulwarkView, lots: Lots) -> str:
    """The strike of most worth, when it is paying attention."""
    if lots.below(100) < _SQUIRE_LAPSES:
        return lots.any_of(view.legal_moves)
    return lots.best_of({each.move: each.worth for each in _appraise(view)})


def marshal(view: BulwarkView, lots: Lots) -> str:
    """Four times the worth, less its exposure afterwards."""
    return lots.best_of({each.move: each.merit for each in _appraise(view)})


def warden(view: BulwarkView, lots: Lots) -> str:
    """Of the Marshal's best moves, the most worth less the expected worth of the best reply."""
    shortlist, alike = _shortlist(_appraise(view), lots)
    reserve = view.reserves[1 - view.seat]
    threats = Threats(view._field, 1 - view.seat)
    # Counting hands, and not dividing by their number, keeps every value whole.
    held = min(HAND_SIZE, len(reserve))
    hands = comb(len(reserve), held)
    hands_led = [comb(len(reserve) - place, held - 1) for place in range(1, len(reserve) + 1)]

    def value(candidate: Appraisal) -> int:
        replies = threats.best_after(view._field.strike(view.seat, candidate.move), reserve)
        replies.sort(reverse=True)
        expected = sum([ways * reply for ways, reply in zip(hands_led, replies, strict=True)])
        return hands * candidate.worth - expected

    best = max(shortlist, key=value).move
    return lots.any_of(alike[best]) if best in alike else best


def _shortlist(
    appraisals: list[Appraisal], lots: Lots
) -> tuple[list[Appraisal], dict[str, list[str]]]:
    """The Marshal's best moves, best first, and the idle facings that each idle one stands for."""
    counted = []
    alike: dict[str, list[str]] = {}
    place, first = "", ""
    for each in appraisals:
        if each.idle:
            unit_and_cell = each.move.partition(":")[0]
            if unit_and_cell == place:
                alike[first].append(each.move)
                continue
            place, first = unit_and_cell, each.move
            alike[first] = [first]
        counted.append(each)
    counted.sort(key=lambda each: (-each.merit, lots.rank(each.move)))
    return counted[:_SHORTLIST], alike
