"""Coterie's notation: `2103@b2` puts the tile 2103 on b2.

The packed rules use numbers instead. A tile's *code* is its notches read as a number in base 4,
and a move's *action* is `code * 16 + cell`.
"""

import re
from itertools import product
from typing import Final

from stonetable.core.errors import MalformedMoveError, quote
from stonetable.games.coterie.rules.plain import GRID

TILES: Final = ["".join(notches) for notches in product("0123", repeat=4)]
MOVES: Final = [f"{tile}@{cell}" for tile in TILES for cell in GRID.names]
ACTIONS: Final = {move: action for action, move in enumerate(MOVES)}


def parse_tile(text: str) -> int:
    if not re.fullmatch("[0-3]{4}", text.strip()):
        raise MalformedMoveError(
            f"{quote(text)} is no tile. A tile is four digits from 0 to 3: "
            "its north, east, south and west notches."
        )
    return int(text, 4)


def parse_move(text: str) -> int:
    """
    >>> MOVES[parse_move(" 2103@B2 ")]
    '2103@b2'
    """
    tile, at, cell = text.partition("@")
    if not at:
        raise MalformedMoveError("A move is a tile, then @, then a cell, such as 2103@b2.")
    return parse_tile(tile.strip()) * 16 + GRID.parse(cell)
