"""Coterie's legal moves: each tile on each empty cell."""

from typing import Final, final

from stonetable.core.moves import LegalMoves
from stonetable.core.native import i64, mypyc_attr
from stonetable.games.coterie.rules.notation import MOVES
from stonetable.games.coterie.rules.packed import Hand

_LOW_CELLS: Final = [bytes([cell for cell in range(8) if byte >> cell & 1]) for byte in range(256)]
_HIGH_CELLS: Final = [bytes([cell + 8 for cell in cells]) for cells in _LOW_CELLS]


@final
@mypyc_attr(allow_interpreted_subclasses=True)
class CoterieMoves(LegalMoves):
    __slots__ = ("_cells", "_tiles", "_width")

    def __init__(self, tiles: Hand, empty: i64) -> None:
        self._tiles = tiles
        self._cells = cells = _LOW_CELLS[empty & 255] + _HIGH_CELLS[empty >> 8]
        self._width = width = len(cells)
        self._size = len(tiles) * width

    def actions(self) -> list[int]:
        return [tile << 4 | cell for tile in self._tiles for cell in self._cells]

    def _at(self, index: i64) -> str:
        width: i64 = self._width
        return MOVES[self._tiles[index // width] * 16 + self._cells[index % width]]

    def _all(self) -> list[str]:
        return [MOVES[action] for action in self.actions()]
