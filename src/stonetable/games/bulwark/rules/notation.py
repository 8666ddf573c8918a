"""Bulwark's notation: `archer@c3:NE`, and `tower@c3` for the unit that has no facing."""

from typing import Final, NamedTuple

from stonetable.core.errors import MalformedMoveError, either, quote, unknown
from stonetable.core.parsing.typed import cells_and_words
from stonetable.games.bulwark.rules.geometry import FACINGS, GRID
from stonetable.games.bulwark.rules.units import TOWER, UNITS


class Placement(NamedTuple):
    unit: str
    cell: int
    facing: int
    """Eighths of a turn, clockwise from north."""


def _spellings(unit: str, cell: str) -> list[str]:
    return [f"{unit}@{cell}"] if unit == TOWER else [f"{unit}@{cell}:{way}" for way in FACINGS]


MOVES: Final = {unit.name: [_spellings(unit.name, cell) for cell in GRID.names] for unit in UNITS}
"""The text of every move, indexed by unit, cell and facing."""

PLACEMENTS: Final = {
    move: Placement(unit, cell, facing)
    for unit, by_cell in MOVES.items()
    for cell, moves in enumerate(by_cell)
    for facing, move in enumerate(moves)
}


def parse_unit(text: str) -> str:
    name = text.strip().lower()
    if name not in MOVES:
        raise MalformedMoveError(unknown("unit", text, MOVES))
    return name


def parse_move(text: str) -> str:
    """The canonical spelling of a move, whose parts may be typed in any order.

    >>> parse_move(" Archer@C3:ne "), parse_move("c3 archer north"), parse_move("tower@c3:S")
    ('archer@c3:NE', 'archer@c3:N', 'tower@c3')
    """
    if text in PLACEMENTS:
        return text
    cells, words = cells_and_words(text)
    if len(cells) != 1 or not words:
        raise MalformedMoveError("A move is a unit, a cell and a facing, such as archer@c3:NE.")
    # With no known unit among the words, the likeliest misspelling of one gets the advice.
    names = [word for word in words if word.lower() in MOVES]
    names += [word for word in words if _facing(word) not in FACINGS]
    name = names[0] if names else words[0]
    unit = parse_unit(name)
    moves = MOVES[unit][GRID.parse(cells[0])]
    words.remove(name)
    way = " ".join(words)
    if way and _facing(way) not in FACINGS:
        raise MalformedMoveError(f"There is no facing {quote(way)}. Choose {either(FACINGS)}.")
    if unit == TOWER:
        return moves[0]
    if not way:
        raise MalformedMoveError(f"The {unit} needs a facing, as in {moves[1]}.")
    return moves[FACINGS.index(_facing(way))]


def _facing(way: str) -> str:
    way = way.upper()
    for point in ("NORTH", "EAST", "SOUTH", "WEST"):
        way = way.replace(point, point[0])
    return way.replace(" ", "")
