"""Coterie's opponents. The daily depends on the Curator's choices, so they never change."""

from typing import Final, NamedTuple

from stonetable.core.chance import Lots
from stonetable.coterie.notation import SPOTS
from stonetable.coterie.packed import FULL, NEIGHBOURS, cells_of, count, place, tile_at
from stonetable.coterie.position import CoterieView
from stonetable.coterie.rules import STRONGEST
from stonetable.coterie.search import INFINITY, margin, without

_EXACT_FROM: Final = 6
"""With this many empty cells or fewer, the Curator searches to the end."""


class _After(NamedTuple):
    """The board after one move."""

    move: str
    taken: int
    own: int
    foe: int
    ns: int
    ew: int


def _try_every_move(view: CoterieView) -> list[_After]:
    own, foe, ns, ew, _, _ = view._packed()
    results = []
    for move in view.legal_moves:
        spot = SPOTS[move]
        kept, next_ns, next_ew = place(spot, foe, ns, ew)
        mine = own | 1 << (spot & 15) | foe ^ kept
        results.append(_After(move, count(foe ^ kept), mine, kept, next_ns, next_ew))
    return results


def apprentice(view: CoterieView, lots: Lots) -> str:
    """Half the time the move that takes most, else any move."""
    if lots.below(2):
        return lots.any_of(view.legal_moves)
    return lots.best_of({after.move: after.taken for after in _try_every_move(view)})


def rival(view: CoterieView, lots: Lots) -> str:
    """Tiles taken, less 0.3 for each stud missing from its sides that face an empty cell."""
    return lots.best_of(
        {
            after.move: 10 * after.taken - 3 * _missing_studs(after)
            for after in _try_every_move(view)
        }
    )


def _missing_studs(after: _After) -> int:
    empty = FULL ^ after.own ^ after.foe
    missing = 0
    for cell in cells_of(after.own):
        tile = tile_at(cell, after.ns, after.ew)
        for side, near in enumerate(NEIGHBOURS[cell]):
            if near is not None and empty >> near & 1:
                missing += STRONGEST - (tile >> 6 - 2 * side & 3)
    return missing


def curator(view: CoterieView, lots: Lots) -> str:
    """The best margin after the best reply. Near the end, the best final margin."""
    _, _, _, _, hand, other = view._packed()
    empty = 16 - len(view.moves)
    plies = empty if empty <= _EXACT_FROM else 2
    best, best_rank, best_value = "", 0, -INFINITY
    # Captures first: they set a high bar, under which most other moves fail at once.
    ranked = sorted((-after.taken, lots.rank(after.move), after) for after in _try_every_move(view))
    for _, rank, (move, _, own, foe, ns, ew) in ranked:
        bar = best_value - 1 if rank < best_rank else best_value
        rest = without(hand, SPOTS[move] >> 4)
        value = -margin(foe, own, ns, ew, other, rest, plies - 1, -INFINITY, -bar)
        if value > bar:
            best, best_rank, best_value = move, rank, value
    return best
