"""Reads and writes Bulwark's rules file, which holds only what differs from a variant."""

from typing import Any, Literal, NotRequired, TypedDict

from stonetable.core.errors import StonetableError, look_up
from stonetable.core.parsing.schema import validate, within
from stonetable.core.parsing.typed import tidy_rules
from stonetable.games.bulwark.rules.ruleset import RULE_SETS, RuleSet
from stonetable.games.bulwark.rules.units import TOWER, Shot, Unit

HEALTHS = range(1, 21)
OFFSETS = range(-4, 5)
# The Warden packs a move's worth into one byte, from -127 to 127. These limits keep it in range:
# eight strikes of 9, each with 1 more for high ground and 4 for a break, come to 112.
DAMAGES = range(1, 10)
MOST_STRIKES = 8


class _UnitEntry(TypedDict):
    name: str
    health: NotRequired[int]
    shot: NotRequired[Shot]
    strikes: NotRequired[list[list[int]]]


class _RulesFile(TypedDict, total=False):
    units: list[_UnitEntry]
    extra: Literal["attacker", "tower"]
    tie_break: bool


def amended_rules(base: RuleSet, document: object) -> RuleSet:
    """`base` with the changes in a rules file, which is validated first."""
    changes = validate(tidy_rules(document), _RulesFile, "rules", closed=True)
    changed: dict[str, Unit] = {}
    for entry in changes.get("units", []):
        unit = look_up("unit", entry["name"], base.units)
        if unit.name in changed:
            raise StonetableError(f"rules.units gives the {unit.name} twice.")
        strikes = _strikes(unit.name, entry["strikes"]) if "strikes" in entry else unit.strikes
        changed[unit.name] = Unit(
            unit.name,
            within(entry.get("health", unit.health), HEALTHS, f"The {unit.name}'s health"),
            entry.get("shot", unit.shot),
            # The standard strikes in another order are no change.
            unit.strikes if set(strikes) == set(unit.strikes) else strikes,
        )
    return RuleSet(
        base.variant,
        siege=base.siege,
        unit_table=tuple(changed.get(unit.name, unit) for unit in base.unit_table),
        extra=changes.get("extra", base.extra),
        tie_break=changes.get("tie_break", base.tie_break),
    )


def _strikes(name: str, written: list[list[int]]) -> tuple[tuple[int, int, int], ...]:
    if name == TOWER and written:
        raise StonetableError("The tower has no facing, so it can have no strikes.")
    within(len(written), range(MOST_STRIKES + 1), f"The number of the {name}'s strikes")
    damages: dict[tuple[int, int], int] = {}
    for index, strike in enumerate(written):
        where = f"the {name}'s strikes[{index}]"
        if len(strike) != 3:
            raise StonetableError(f"Write {where} as three numbers: right, forward and damage.")
        right = within(strike[0], OFFSETS, f"The step right in {where}")
        forward = within(strike[1], OFFSETS, f"The step forward in {where}")
        if right == forward == 0:
            raise StonetableError(f"A unit cannot strike its own cell, as {where} does.")
        if (right, forward) in damages:
            raise StonetableError(f"A unit cannot strike a cell twice, as {where} does.")
        damages[right, forward] = within(strike[2], DAMAGES, f"The damage in {where}")
    return tuple((right, forward, damage) for (right, forward), damage in damages.items())


def rules_file(rules: RuleSet) -> dict[str, Any]:
    """The shortest rules file that gives `rules`. It is empty for a variant's own."""
    base = RULE_SETS[rules.variant]
    document: dict[str, Any] = {}
    if rules == base:
        return document
    pairs = zip(base.unit_table, rules.unit_table, strict=True)
    if units := [_unit_entry(old, new) for old, new in pairs if old != new]:
        document["units"] = units
    if rules.extra != base.extra:
        document["extra"] = rules.extra
    if rules.tie_break != base.tie_break:
        document["tie_break"] = rules.tie_break
    return document


def _unit_entry(old: Unit, new: Unit) -> _UnitEntry:
    entry: _UnitEntry = {"name": new.name}
    if new.health != old.health:
        entry["health"] = new.health
    if new.shot != old.shot:
        entry["shot"] = new.shot
    if new.strikes != old.strikes:
        entry["strikes"] = [list(strike) for strike in new.strikes]
    return entry
