"""What the daily says and shares about a game of Bulwark."""

from stonetable.core.perspective import in_words
from stonetable.games.bulwark.rules.board import Turn
from stonetable.games.bulwark.rules.geometry import GRID
from stonetable.games.bulwark.rules.position import BulwarkView

GOAL = "Break more crystals than you lose before the board is full."

_BREAK = 100
"""Ranks any strike that breaks a crystal above all that only do damage."""


def scorers(view: BulwarkView) -> list[list[int | None]]:
    """The seat that scored each cell. A crystal that still stands has scored for nobody."""
    scored = {cell: 1 - crystal.seat for cell, crystal in view.board.items() if not crystal.health}
    return [[scored.get(cell) for cell in row] for row in GRID.rows]


def moment(turn: Turn) -> tuple[int, str] | None:
    hits = [each for each in turn.strikes if each.target and each.target.seat != turn.seat]
    broken, damage = sum(hit.breaks for hit in hits), sum(hit.damage for hit in hits)
    if broken > 1:
        return _BREAK * broken + damage, f"{in_words(broken)} crystals broken with one strike"
    if broken:
        return _BREAK + damage, f"a strike for {damage} damage that broke a crystal"
    return (damage, f"a strike for {damage} damage") if damage else None
