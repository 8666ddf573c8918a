"""Coterie and Bulwark: two short tabletop games, and the engine under them.

The names in `__all__` are the public library. Every submodule is private unless the manual
names it.
"""

from stonetable.core.errors import (
    IllegalMoveError,
    MalformedMoveError,
    RecordError,
    StonetableError,
    UnknownNameError,
)
from stonetable.core.game import Opponent
from stonetable.core.position import Outcome, Position, Turn, View
from stonetable.daily.public import DailyPuzzle, daily_puzzle
from stonetable.library import (
    best_move,
    deal,
    dumps,
    from_record,
    load,
    loads,
    opponent,
    review,
    save,
    svg,
)

__version__ = "1.0.0"

__all__ = [
    "DailyPuzzle",
    "IllegalMoveError",
    "MalformedMoveError",
    "Opponent",
    "Outcome",
    "Position",
    "RecordError",
    "StonetableError",
    "Turn",
    "UnknownNameError",
    "View",
    "best_move",
    "daily_puzzle",
    "deal",
    "dumps",
    "from_record",
    "load",
    "loads",
    "opponent",
    "review",
    "save",
    "svg",
]
