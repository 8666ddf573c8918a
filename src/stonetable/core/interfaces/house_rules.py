"""What a game supplies so that a rules file can change its rules."""

from collections.abc import Callable, Mapping
from typing import Generic, NamedTuple

from stonetable.core.type_parameters import ViewT
from stonetable.core.variant import Variant

CellMap = tuple[tuple[int, int, int], ...]
"""Numbers on the cells around a piece that faces north. Each is (right, forward, number)."""


class Change(NamedTuple):
    """One way in which house rules differ from the standard ones, in words for players."""

    subject: str
    """Such as "Archer"."""
    what: str
    """Such as "health"."""
    old: str
    new: str
    maps: tuple[CellMap, CellMap] | None = None
    """The old value and the new, if they are better drawn than read."""

    def __str__(self) -> str:
        return f"{self.subject}, {self.what}: {self.new} (standard: {self.old})"


class HouseRules(NamedTuple, Generic[ViewT]):
    amend: Callable[[str, object], Variant]
    """Validates a rules file, and applies it to the named variant."""
    changes: Callable[[ViewT], list[Change]]
    """How a view's rules differ from its variant's."""
    form: Callable[[ViewT], Mapping[str, object]]
    """What the workshop needs to edit the rules of a standard view: their values and limits."""
