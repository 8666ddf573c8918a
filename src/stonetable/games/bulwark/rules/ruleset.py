"""Bulwark's rule set, and the list of its variants."""

from collections.abc import Mapping
from functools import cached_property
from types import MappingProxyType
from typing import Final, Literal, final

from stonetable.games.bulwark.rules.geometry import Reach, reaches
from stonetable.games.bulwark.rules.units import UNITS, Unit

HAND_SIZE: Final = 3
DECK_SIZES: Final = (13, 12)


@final
class RuleSet:
    """Everything that a variant or a rules file can change. A position has it as `rules`.

    It is a value: rule sets with equal fields are equal, and share their cached tables.

    >>> RuleSet("siege", siege=True) == SIEGE
    True
    """

    # Not a frozen dataclass, because importing `dataclasses` slows `import stonetable` noticeably.
    def __init__(
        self,
        variant: str,
        siege: bool = False,
        unit_table: tuple[Unit, ...] = UNITS,
        extra: Literal["attacker", "tower"] = "attacker",
        tie_break: bool = True,
    ) -> None:
        self.variant: Final = variant
        self.siege: Final = siege
        """Whether the board has high ground, and towers and rubble stop straight shots."""
        self.unit_table: Final = unit_table
        self.extra: Final = extra
        """The defender's thirteenth unit."""
        self.tie_break: Final = tie_break
        """Whether the damage dealt decides a game with equal scores."""
        self._values: Final = (variant, siege, unit_table, extra, tie_break)
        # Computed once, because one scene looks up its rule set in a cache dozens of times.
        self._hash: Final = hash(self._values)

    @cached_property
    def units(self) -> Mapping[str, Unit]:
        """The unit table, by name."""
        return MappingProxyType({unit.name: unit for unit in self.unit_table})

    @cached_property
    def reaches(self) -> dict[str, list[list[Reach]]]:
        """The cells that each placement strikes, indexed by unit, cell and facing."""
        return {unit.name: reaches(unit.shot, unit.strikes) for unit in self.unit_table}

    def __setattr__(self, name: str, value: object) -> None:
        if hasattr(self, "_hash"):  # The last attribute that `__init__` sets.
            raise AttributeError("A rule set cannot be changed.")
        super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        raise AttributeError("A rule set cannot be changed.")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, RuleSet) and self._values == other._values

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        return f"RuleSet{self._values!r}"

    def __reduce__(self) -> tuple[type["RuleSet"], tuple[object, ...]]:
        # Pickle only the fields. The tables are large, and a hash is valid in one process only.
        return RuleSet, self._values


CLASSIC: Final = RuleSet("classic")
SIEGE: Final = RuleSet("siege", siege=True)

VARIANTS: Final = {
    CLASSIC: "Open ground. Break more crystals than you lose.",
    SIEGE: "Towers and rubble stop straight shots. High ground adds 1.",
}
"""Each variant's rule set, and its description for players."""

RULE_SETS: Final = {rules.variant: rules for rules in VARIANTS}
"""Each variant's rule set, by name."""
