"""Bulwark's balance spec: the rules file, statistics for each unit, and tunable healths."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, Literal, NotRequired, TypedDict

from stonetable.core.errors import StonetableError, look_up
from stonetable.core.interfaces.balance import BalanceSpec, Breakdown, Column, Counts, Tunables
from stonetable.core.parsing.schema import validate, within
from stonetable.core.parsing.typed import tidy_rules
from stonetable.core.variant import Variant
from stonetable.games.bulwark.rules.deals import variant
from stonetable.games.bulwark.rules.notation import PLACEMENTS
from stonetable.games.bulwark.rules.position import BulwarkPosition
from stonetable.games.bulwark.rules.ruleset import CLASSIC, RULE_SETS, RuleSet
from stonetable.games.bulwark.rules.units import TOWER, Shot, Unit

_HEALTHS = range(1, 21)
_OFFSETS = range(-4, 5)
# The Warden packs a move's worth into one byte, from -127 to 127. These limits keep it in range:
# eight strikes of 9, each with 1 more for high ground and 4 for a break, come to 112.
_DAMAGES = range(1, 10)
_MOST_STRIKES = 8


class _UnitEntry(TypedDict):
    name: str
    health: NotRequired[int]
    shot: NotRequired[Shot]
    strikes: NotRequired[list[list[int]]]


class _RulesFile(TypedDict, total=False):
    units: list[_UnitEntry]
    extra: Literal["attacker", "tower"]
    tie_break: bool


def amend(name: str, document: object) -> Variant:
    return variant(amended_rules(RULE_SETS[name], document), "")


def amended_rules(base: RuleSet, document: object) -> RuleSet:
    """`base` with the changes in a rules file, which is validated first."""
    changes = validate(tidy_rules(document), _RulesFile, "rules", closed=True)
    changed: dict[str, Unit] = {}
    for entry in changes.get("units", []):
        unit = look_up("unit", entry["name"], base.units)
        if unit.name in changed:
            raise StonetableError(f"rules.units gives the {unit.name} twice.")
        changed[unit.name] = Unit(
            unit.name,
            within(entry.get("health", unit.health), _HEALTHS, f"The {unit.name}'s health"),
            entry.get("shot", unit.shot),
            _strikes(unit.name, entry["strikes"]) if "strikes" in entry else unit.strikes,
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
    within(len(written), range(_MOST_STRIKES + 1), f"The number of the {name}'s strikes")
    damages: dict[tuple[int, int], int] = {}
    for index, strike in enumerate(written):
        where = f"the {name}'s strikes[{index}]"
        if len(strike) != 3:
            raise StonetableError(f"Write {where} as three numbers: right, forward and damage.")
        right = within(strike[0], _OFFSETS, f"The step right in {where}")
        forward = within(strike[1], _OFFSETS, f"The step forward in {where}")
        if right == forward == 0:
            raise StonetableError(f"A unit cannot strike its own cell, as {where} does.")
        if (right, forward) in damages:
            raise StonetableError(f"A unit cannot strike a cell twice, as {where} does.")
        damages[right, forward] = within(strike[2], _DAMAGES, f"The damage in {where}")
    return tuple((right, forward, damage) for (right, forward), damage in damages.items())


def count_units(position: BulwarkPosition) -> Counts:
    placed, broke, lost, friendly = (Counter[str]() for _ in range(4))
    for after in position.history():
        if turn := after.last_turn:
            unit = PLACEMENTS[turn.move].unit
            placed[unit] += 1
            for strike in turn.strikes:
                if strike.target is None:
                    continue
                lost[strike.target.unit] += strike.breaks
                if strike.target.seat == turn.seat:
                    friendly[unit] += strike.damage
                else:
                    broke[unit] += strike.breaks
    counts: Counts = {}
    for unit, placements in placed.items():
        counts[unit, "broke"] = (broke[unit], placements)
        counts[unit, "lost"] = (lost[unit], placements)
        counts[unit, "net"] = (broke[unit] - lost[unit], placements)
        counts[unit, "friendly_fire"] = (friendly[unit], placements)
    return counts


def read_healths(document: object) -> dict[str, int]:
    return {name: unit.health for name, unit in amended_rules(CLASSIC, document).units.items()}


def write_healths(document: Mapping[str, Any], healths: Mapping[str, int]) -> dict[str, Any]:
    given = {
        look_up("unit", entry["name"], CLASSIC.units).name: entry
        for entry in document.get("units", [])
    }
    entries = []
    for name, unit in CLASSIC.units.items():
        entry = {**given.get(name, {}), "name": name, "health": healths[name]}
        if entry["health"] == unit.health:
            del entry["health"]
        if len(entry) > 1:
            entries.append(entry)
    return {**document, "units": entries}


BALANCE_SPEC = BalanceSpec(
    player="warden",
    amend=amend,
    breakdown=Breakdown(
        key="units",
        title="Units",
        note="For each placement: the enemy crystals that it broke, the times that it was lost "
        "to anyone, their difference, and the damage that it dealt to its own side.",
        row_title="unit",
        columns=(
            Column("broke", "broke"),
            Column("lost", "lost"),
            Column("net", "net", is_signed=True),
            Column("friendly_fire", "friendly fire"),
        ),
        tally=count_units,
    ),
    tunables=Tunables(
        noun="health",
        column="net",
        tolerance=1 / 8,
        gain=0.2,
        span=_HEALTHS,
        read=read_healths,
        write=write_healths,
    ),
)
