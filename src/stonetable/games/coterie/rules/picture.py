"""Draws Coterie as SVG: the scores, the board and both hands."""

from collections.abc import Sequence

from stonetable.core.display import picture as svg
from stonetable.games.coterie.rules.plain import GRID, HAND_SIZE, Board, Tile

_TOP = 50
_SLOT = svg.BOARD / HAND_SIZE


def draw(
    board: Board, hands: Sequence[Sequence[str]], last: str | None, label: str, top: str
) -> str:
    parts = [top, svg.board(GRID, _TOP, lambda cell: _tile(board.get(cell)), last)]
    below = _TOP + svg.BOARD + 26
    for seat, hand in enumerate(hands):
        for slot, notches in enumerate(hand):
            x, y = svg.MARGIN + (slot + 0.5) * _SLOT, below + (seat + 0.5) * _SLOT
            parts.append(svg.at(x, y, _tile(Tile(seat, notches)), scale=_SLOT / 92))
    return svg.picture(below + 2 * _SLOT + 15, label, parts)


def _tile(tile: Tile | None) -> str:
    if tile is None:
        return ""
    # The mark in the middle tells the seats apart without colour.
    mark = svg.square(18, "none", svg.EDGES[tile.seat], 0.5 if tile.seat else 0.1)
    studs = ""
    for (east, south), count in zip(((0, -1), (1, 0), (0, 1), (-1, 0)), tile.notches, strict=True):
        for stud in range(int(count)):
            along = 15 * stud - 7.5 * (int(count) - 1)
            x, y = 31 * east + along * abs(south), 31 * south + along * abs(east)
            studs += f"M{x:g} {y:g}h0"
    pen = f'stroke="{svg.GOLD}" stroke-width="11" stroke-linecap="round"'
    return f'{svg.square(85, svg.FILLS[tile.seat])}{mark}<path d="{studs}" {pen}/>'
