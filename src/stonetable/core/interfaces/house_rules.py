"""What a game supplies so that a rules file can change its rules."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from stonetable.core.errors import StonetableError
from stonetable.core.parsing.schema import validate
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


class Twist(NamedTuple):
    """House rules that ship with a game, under a name."""

    name: str
    title: str
    blurb: str
    """One sentence."""
    variant: str
    rules: dict[str, Any]
    """Just as `Position.house_rules` gives them. Empty if the variant alone is the twist."""


class HouseRules(NamedTuple, Generic[ViewT]):
    amend: Callable[[str, object], Variant]
    """Validates a rules file, and applies it to the named variant."""
    changes: Callable[[ViewT], list[Change]]
    """How a view's rules differ from its variant's."""
    form: Callable[[ViewT], Mapping[str, object]]
    """What the workshop needs to edit the rules of a standard view: their values and limits."""
    twists: Sequence[Twist] = ()
    inherited: Callable[[ViewT], list[Change]] = lambda view: []
    """How a view's variant differs from the default one, where `changes` does not say."""


def split_variant(rules: Mapping[str, Any]) -> tuple[str | None, dict[str, Any]]:
    """The variant that a rules file names, if any, and the file's other keys.

    >>> split_variant({"Variant": "even", "bonus": 5})
    ('even', {'bonus': 5})
    """
    keys = [key for key in rules if str(key).strip().lower() == "variant"]
    if len(keys) > 1:
        raise StonetableError("The rules give 'variant' twice.")
    named = validate(rules[keys[0]], str, "rules.variant") if keys else None
    return named, {key: value for key, value in rules.items() if key not in keys}
