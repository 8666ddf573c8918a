"""What a game tells the lab: how to change its rules, and what to count in a finished game."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from stonetable.core.game import Variant

Counts = dict[tuple[str, str], tuple[int, int]]
"""By row and column: an amount, and the occasions on which it arose. The lab divides their sums."""


class Column(NamedTuple):
    key: str
    title: str
    is_share: bool = False
    is_signed: bool = False


class Breakdown(NamedTuple):
    """The table that `balance` adds for a game."""

    key: str
    title: str
    note: str
    row_title: str
    columns: tuple[Column, ...]
    tally: Callable[[Any], Counts]
    """Takes a finished position."""


class Dials(NamedTuple):
    """What `tune` turns: one number for each row of the breakdown, which raises one column."""

    noun: str
    column: str
    tolerance: float
    """Tuning is done when every row's figure is this near to 0."""
    gain: float
    """About how far one notch moves the figure."""
    span: range
    read: Callable[[Any], dict[str, int]]
    """The settings in a rules file."""
    write: Callable[[Any, Mapping[str, int]], dict[str, Any]]
    """That rules file with other settings."""


class Study(NamedTuple):
    player: str
    """The opponent that plays itself. It never changes, so that figures stay comparable."""
    amend: Callable[[str, object], "Variant"]
    """The named variant, as a rules file changes it. It checks the file."""
    breakdown: Breakdown
    dials: Dials | None = None
