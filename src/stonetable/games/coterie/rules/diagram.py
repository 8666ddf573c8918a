"""Draws Coterie as text. A tile is its owner's mark with a notch on each side."""

from collections.abc import Sequence

from stonetable.core.display.diagram import INKS, MARKS, Block, block, board_diagram, side_by_side
from stonetable.games.coterie.rules.plain import GRID, Board, Tile

_WIDTH = 7


def draw(board: Board, hands: Sequence[Sequence[str]]) -> Block:
    def cell(number: int) -> Block:
        tile = board.get(GRID.names[number])
        return _tile(tile) if tile else block(["", "", ""], _WIDTH, "plain")

    lines = board_diagram(GRID, _WIDTH, cell)
    for seat, hand in enumerate(hands):
        if hand:
            tiles = [_tile(Tile(seat, tile)) + block([tile], _WIDTH, "plain") for tile in hand]
            lines += [[], *side_by_side(tiles, gap=2)]
    return lines


def _tile(tile: Tile) -> Block:
    north, east, south, west = list(tile.notches.replace("0", "."))
    return block([north, f"{west} {MARKS[tile.seat]} {east}", south], _WIDTH, INKS[tile.seat])
