"""Coterie's bots. Each takes as many tiles as it can, and follows at most one piece of advice."""

from collections.abc import Callable

from stonetable.core.randomness import TieBreaker
from stonetable.games.coterie.presentation.lessons.reasons import neighbours
from stonetable.games.coterie.rules.plain import GRID, STRONGEST
from stonetable.games.coterie.rules.position import CoterieView

Advice = Callable[[CoterieView, str, list[int]], int]
"""A bonus in tenths of a tile, given the tile and which of its sides would face an empty cell."""


def _bot(advice: Advice, corner_bonus: int = 0) -> Callable[[CoterieView, int], str]:
    def choose(view: CoterieView, seed: int) -> str:
        position, board = view.imagine(lambda _: 0), view.board
        open_sides = {
            cell: [side for side, near in neighbours(cell) if near not in board]
            for cell in GRID.names
        }

        def value(move: str) -> int:
            tile, cell = move.split("@")
            owned = position.play(move).score[view.seat]
            in_corner = len(neighbours(cell)) == 2
            return 10 * owned + advice(view, tile, open_sides[cell]) + corner_bonus * in_corner

        return TieBreaker(seed, view.moves).best_of({m: value(m) for m in view.legal_moves})

    return choose


def _hide(_: CoterieView, tile: str, open_sides: list[int]) -> int:
    return -3 * sum(STRONGEST - int(tile[side]) for side in open_sides)


def _read(view: CoterieView, tile: str, open_sides: list[int]) -> int:
    theirs = view.hands[1 - view.seat]
    return -9 * any(
        other[side - 2] >= max(tile[side], "1") for side in open_sides for other in theirs
    )


def _keep(view: CoterieView, tile: str, _: list[int]) -> int:
    strongest = max(view.hands[view.seat], key=lambda each: sum(map(int, each)))
    return -9 * (tile == strongest)


greedy = _bot(lambda *_: 0)
hides_weak_sides = _bot(_hide)
uses_corners = _bot(lambda *_: 0, corner_bonus=9)
reads_the_other_hand = _bot(_read)
keeps_a_tile_for_last = _bot(_keep)
