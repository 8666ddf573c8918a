"""What the daily says and shares about a game of Bulwark."""

from stonetable.games.bulwark.rules.geometry import GRID
from stonetable.games.bulwark.rules.position import BulwarkView

GOAL = "Break more crystals than you lose before the board is full."


def scorers(view: BulwarkView) -> list[list[int | None]]:
    """The seat that scored each cell. A crystal that still stands has scored for nobody."""
    scored = {cell: 1 - crystal.seat for cell, crystal in view.board.items() if not crystal.health}
    return [[scored.get(cell) for cell in row] for row in GRID.rows]
