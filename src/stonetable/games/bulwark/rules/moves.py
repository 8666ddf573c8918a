"""Bulwark's legal moves: each unit on each empty cell, in each of its facings."""

from typing import final

from stonetable.core.moves import LegalMoves
from stonetable.core.native import i64, mypyc_attr
from stonetable.games.bulwark.rules.notation import MOVES


@final
@mypyc_attr(allow_interpreted_subclasses=True)
class BulwarkMoves(LegalMoves):
    __slots__ = ("_cells", "_units")

    def __init__(self, hand: tuple[str, ...], empty: list[int]) -> None:
        self._cells = empty
        self._units: list[list[list[str]]] = []
        self._size = 0
        for unit in dict.fromkeys(hand):
            by_cell = MOVES[unit]
            self._units.append(by_cell)
            self._size += len(empty) * len(by_cell[0])

    def _at(self, index: i64) -> str:
        for by_cell in self._units:
            facings: i64 = len(by_cell[0])
            if index < facings * len(self._cells):
                break
            index -= facings * len(self._cells)
        return by_cell[self._cells[index // facings]][index % facings]

    def _all(self) -> list[str]:
        return [move for by_cell in self._units for cell in self._cells for move in by_cell[cell]]
