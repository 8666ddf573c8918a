"""What a game tells the lab: how to change its rules, and what to count in a finished game."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple

from stonetable.core.errors import StonetableError
from stonetable.core.type_parameters import PositionT
from stonetable.core.variant import Variant

Counts = dict[tuple[str, str], tuple[int, int]]
"""By row and column: an amount, and the occasions on which it arose. The lab divides their sums."""


class Column(NamedTuple):
    key: str
    title: str
    is_share: bool = False
    is_signed: bool = False


class Breakdown(NamedTuple, Generic[PositionT]):
    """The table that `balance` adds for a game."""

    key: str
    title: str
    note: str
    row_title: str
    columns: tuple[Column, ...]
    tally: Callable[[PositionT], Counts]
    """Takes a finished position."""


class Tunables(NamedTuple):
    """What `tune` turns: one number for each row of the breakdown, which raises one column."""

    noun: str
    column: str
    tolerance: float
    """Tuning is done when every row's figure is this near to 0."""
    gain: float
    """About how far one notch moves the figure."""
    span: range
    read: Callable[[object], dict[str, int]]
    """The settings in a rules file."""
    write: Callable[[Any, Mapping[str, int]], dict[str, Any]]
    """That rules file with other settings."""


class BalanceSpec(NamedTuple, Generic[PositionT]):
    player: str
    """The opponent that plays itself. It never changes, so that figures stay comparable."""
    amend: Callable[[str, object], Variant]
    """The named variant, as a rules file changes it. It checks the file."""
    breakdown: Breakdown[PositionT]
    tunables: Tunables | None = None


def default_balance_spec(title: str, player: str, variants: Mapping[str, Variant]) -> BalanceSpec:
    """For any game: its rules stay as they are, and its moves are counted."""

    def amend(name: str, document: object) -> Variant:
        if document != {}:
            raise StonetableError(f"{title} has no rules that a file can change.")
        return variants[name]

    breakdown = Breakdown(
        key="lengths",
        title="Length",
        note="The moves in a game, by both seats together.",
        row_title="games",
        columns=(Column("moves", "moves"),),
        tally=lambda end: {("all", "moves"): (len(end.moves), 1)},
    )
    return BalanceSpec(player, amend, breakdown)
