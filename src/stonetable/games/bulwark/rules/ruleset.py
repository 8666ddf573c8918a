"""Bulwark's rule set, and the list of its variants."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from types import MappingProxyType
from typing import Final, Literal

from stonetable.games.bulwark.rules.geometry import Reach, reaches
from stonetable.games.bulwark.rules.units import UNITS, Unit

HAND_SIZE: Final = 3
DECK_SIZES: Final = (13, 12)


@dataclass(frozen=True)
class RuleSet:
    """Everything that a variant or a rules file can change. A position has it as `rules`.

    It is a value: rule sets with equal fields are equal, and share their cached tables.

    >>> RuleSet("siege", siege=True) == SIEGE
    True
    """

    variant: str
    siege: bool = False
    """Whether the board has high ground, and towers and rubble stop straight shots."""
    unit_table: tuple[Unit, ...] = UNITS
    extra: Literal["attacker", "tower"] = "attacker"
    """The defender's thirteenth unit."""
    tie_break: bool = True
    """Whether the damage dealt decides a game with equal scores."""

    @cached_property
    def units(self) -> Mapping[str, Unit]:
        """The unit table, by name."""
        return MappingProxyType({unit.name: unit for unit in self.unit_table})

    @cached_property
    def reaches(self) -> dict[str, list[list[Reach]]]:
        """The cells that each placement strikes, indexed by unit, cell and facing."""
        return {unit.name: reaches(unit.shot, unit.strikes) for unit in self.unit_table}

    def _values(self) -> tuple[object, ...]:
        return tuple(getattr(self, field.name) for field in fields(self))

    @cached_property
    def _hash(self) -> int:
        return hash(self._values())

    def __hash__(self) -> int:
        # Computed once, because one scene looks up its rule set in a cache dozens of times.
        return self._hash

    def __reduce__(self) -> tuple[type["RuleSet"], tuple[object, ...]]:
        # Pickle only the fields. The tables are large, and a hash is valid in one process only.
        return RuleSet, self._values()


CLASSIC: Final = RuleSet("classic")
SIEGE: Final = RuleSet("siege", siege=True)

VARIANTS: Final = {
    CLASSIC: "Open ground. Break more crystals than you lose.",
    SIEGE: "Towers and rubble stop straight shots. High ground adds 1.",
}
"""Each variant's rule set, and its description for players."""

RULE_SETS: Final = {rules.variant: rules for rules in VARIANTS}
"""Each variant's rule set, by name."""
