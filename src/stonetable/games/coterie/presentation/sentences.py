"""Sentences about Coterie's moves and results, for the terminal, browser and screen readers."""

from stonetable.core.perspective import Perspective, listing
from stonetable.games.coterie.rules.plain import Turn, Wave
from stonetable.games.coterie.rules.position import CoterieView


def describe_tile(notches: str) -> str:
    """
    >>> describe_tile("2103")
    'north 2, east 1, south 0, west 3'
    """
    return "north {}, east {}, south {}, west {}".format(*notches)


def tell(turn: Turn, perspective: Perspective) -> str:
    placed = f"{perspective.does(turn.seat, 'place')} a tile on {turn.move.partition('@')[2]}."
    return f"{placed} {effect(turn)}" if turn.waves else placed


def effect(turn: Turn) -> str:
    if not turn.waves:
        return "It takes nothing."
    first, *later = turn.waves
    return " ".join([f"It takes {_taken(first)}.", *map(_later_wave, later)])


def _later_wave(wave: Wave) -> str:
    firing = sorted({cell for cell, _ in wave.challenges})
    return f"Then {listing(firing)} {'takes' if len(firing) == 1 else 'take'} {_taken(wave)}."


def _taken(wave: Wave) -> str:
    if not wave.coterie:
        return listing(wave.converted)
    matched = f"{listing(wave.coterie)} by a coterie"
    return f"{listing(wave.converted)}, and {matched}" if wave.converted else matched


def verdict(view: CoterieView, perspective: Perspective) -> str:
    outcome = view.outcome()
    assert outcome is not None
    result = perspective.result(outcome, view.score)
    if view.bonus and outcome.reason != "resignation":
        return f"{result} That counts {perspective.whose(0)} {view.bonus} for moving first."
    return result


def remark(view: CoterieView, seat: int) -> str:
    return f"includes +{view.bonus}" if view.bonus and seat == 0 else ""
