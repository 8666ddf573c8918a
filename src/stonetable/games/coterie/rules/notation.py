"""Coterie's notation: `2103@b2` puts the tile 2103 on b2.

The packed rules use numbers instead. A tile's *code* is its notches read as a number in base 4,
and a move's *action* is `code * 16 + cell`.
"""

import re
from itertools import product
from typing import Final

from stonetable.core.errors import MalformedMoveError, quote
from stonetable.core.parsing.typed import cells_and_words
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
    >>> MOVES[parse_move(" 2103@B2 ")], MOVES[parse_move("b2 2103")]
    ('2103@b2', '2103@b2')
    """
    cells, tiles = cells_and_words(text)
    if len(cells) != 1 or len(tiles) != 1:
        raise MalformedMoveError("A move is a tile and a cell, such as 2103@b2.")
    return parse_tile(tiles[0]) * 16 + GRID.parse(cells[0])
