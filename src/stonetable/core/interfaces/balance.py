"""What a game tells the lab: what to count in a finished game, and what may be tuned."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple

from stonetable.core.randomness import Below
from stonetable.core.type_parameters import PositionT

Counts = dict[tuple[str, str], tuple[int, int]]
"""Maps (row, column) to (amount, occasions). The lab sums both over games, and divides."""
GAMES_ROW = ""
"""The row of the figures that every game has. The other rows are the game's own breakdown."""


class Column(NamedTuple):
    key: str
    title: str
    is_share: bool = False
    is_signed: bool = False


class Highlight(NamedTuple):
    """A figure that is worth putting into words when two rule sets are compared."""

    cell: tuple[str, str]
    """Its row and column."""
    title: str
    more: str
    """A sentence for when it has gone up."""
    less: str
    is_share: bool = False


class Breakdown(NamedTuple, Generic[PositionT]):
    """The table that `balance` adds for a game."""

    key: str
    title: str
    note: str
    row_title: str
    columns: tuple[Column, ...]
    tally: Callable[[PositionT], Counts]
    """Counts one finished game."""
    highlights: Callable[[Mapping[str, Any]], list[Highlight]] = lambda rules: []
    """The cells that house rules, as `Position.house_rules` gives them, are most likely to move."""


class Tunables(NamedTuple):
    """The parameters that `tune` adjusts. Each breakdown row has one, which raises `column`."""

    noun: str
    column: str
    tolerance: float
    """Tuning stops when every row's figure is within this distance of 0."""
    gain: float
    """Roughly how much the figure changes when a parameter changes by 1."""
    span: range
    read: Callable[[object], dict[str, int]]
    """Reads the parameters' values from a rules file."""
    write: Callable[[Mapping[str, object], Mapping[str, int]], dict[str, object]]
    """Returns a copy of a rules file with new values for the parameters."""


class Holdings(NamedTuple, Generic[PositionT]):
    """How the lab measures what holding each kind of piece is worth."""

    mix: Callable[[PositionT, Below], tuple[PositionT, dict[str, int]]]
    """Draws each piece of a deal again at random. Also gives how many more of each seat 0 has."""
    limit: float
    """A piece is far out if it surely moves its holder's score by more than this."""
    shift: float
    """It gets a warning if it is also this much further out than under the standard rules."""


class BalanceSpec(NamedTuple, Generic[PositionT]):
    player: str
    """The opponent used for self-play. It never changes, so that figures stay comparable."""
    breakdown: Breakdown[PositionT]
    tunables: Tunables | None = None
    holdings: Holdings[PositionT] | None = None


def default_balance_spec(player: str) -> BalanceSpec[Any]:
    """The default spec, which counts only the length of games."""
    breakdown = Breakdown(
        key="lengths",
        title="Length",
        note="The moves in a game, by both seats together.",
        row_title="games",
        columns=(Column("moves", "moves"),),
        tally=lambda end: {("all", "moves"): (len(end.moves), 1)},
    )
    return BalanceSpec(player, breakdown)
