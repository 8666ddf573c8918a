"""Sentences about Coterie's moves and results, for the terminal, browser and screen readers."""

from collections.abc import Iterator
from functools import cache

from stonetable.core.perspective import Perspective, in_words, listing
from stonetable.games.coterie.rules.plain import Board, Tile, Turn, Wave, place
from stonetable.games.coterie.rules.position import CoterieView


@cache
def describe_tile(notches: str) -> str:
    """
    >>> describe_tile("2103")
    'north 2, east 1, south 0, west 3'
    """
    return "north {}, east {}, south {}, west {}".format(*notches)


def turns(view: CoterieView) -> Iterator[Turn]:
    board: Board = {}
    for ply, move in enumerate(view.moves):
        notches, cell = move.split("@")
        board, waves = place(board, Tile(ply % 2, notches), cell)
        yield Turn(move, ply % 2, waves)


def caption(turn: Turn, perspective: Perspective) -> str:
    count = len(turn.taken)
    if not count:
        return f"{perspective.does(turn.seat, 'place')} a tile"
    takes = f"{perspective.does(turn.seat, 'take')} {in_words(count)} tile{'s' * (count > 1)}"
    return f"Coterie! {takes}" if any(wave.coterie for wave in turn.waves) else takes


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
    return f"includes {view.bonus:+}" if view.bonus and seat == 0 else ""
