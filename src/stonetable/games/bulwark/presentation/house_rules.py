"""Bulwark's house rules for players: what differs, and what the workshop may change."""

from typing import Literal, TypedDict

from stonetable.core.interfaces.house_rules import Change
from stonetable.games.bulwark.presentation.sentences import describe_offset
from stonetable.games.bulwark.rules.position import BulwarkView
from stonetable.games.bulwark.rules.rules_file import DAMAGES, HEALTHS, MOST_STRIKES, OFFSETS
from stonetable.games.bulwark.rules.ruleset import RULE_SETS
from stonetable.games.bulwark.rules.units import TOWER, Shot, Unit

_EXTRAS = {"attacker": "a unit that strikes", "tower": "a second tower"}
_TIE_BREAKS = {True: "the tie-break on damage", False: "a draw"}


class FormUnit(TypedDict):
    name: str
    health: int
    shot: Shot
    strikes: list[list[int]]
    most_strikes: int


class BulwarkForm(TypedDict):
    """The standard value of all that a rules file can say, and the limits. Numbers start at 1."""

    units: list[FormUnit]
    extra: Literal["attacker", "tower"]
    tie_break: bool
    most_health: int
    most_damage: int
    reach: int
    """How many cells away a strike may land."""


def form(view: BulwarkView) -> BulwarkForm:
    return {
        "units": [
            {
                "name": unit.name,
                "health": unit.health,
                "shot": unit.shot,
                "strikes": [list(strike) for strike in unit.strikes],
                "most_strikes": 0 if unit.name == TOWER else MOST_STRIKES,
            }
            for unit in view.rules.unit_table
        ],
        "extra": view.rules.extra,
        "tie_break": view.rules.tie_break,
        "most_health": HEALTHS[-1],
        "most_damage": DAMAGES[-1],
        "reach": OFFSETS[-1],
    }


def changes(view: BulwarkView) -> list[Change]:
    old, new = RULE_SETS[view.variant], view.rules
    pairs = zip(old.unit_table, new.unit_table, strict=True)
    compared = [
        *(change for pair in pairs if pair[0] != pair[1] for change in _compared(*pair)),
        Change("First seat", "extra unit", _EXTRAS[old.extra], _EXTRAS[new.extra]),
        Change("Result", "level score", _TIE_BREAKS[old.tie_break], _TIE_BREAKS[new.tie_break]),
    ]
    return [change for change in compared if change.old != change.new]


def inherited(view: BulwarkView) -> list[Change]:
    if not view.rules.siege:
        return []
    return [
        Change("Siege", "towers and rubble", "stop nothing", "stop straight shots"),
        Change("Siege", "high ground", "none", "adds 1 to each strike"),
    ]


def _compared(old: Unit, new: Unit) -> list[Change]:
    name = old.name.title()
    return [
        Change(name, "health", str(old.health), str(new.health)),
        Change(name, "shot", old.shot, new.shot),
        Change(name, "strikes", _strikes(old), _strikes(new), (old.strikes, new.strikes)),
    ]


def _strikes(unit: Unit) -> str:
    each = [f"{damage} at {describe_offset(right, ahead)}" for right, ahead, damage in unit.strikes]
    return "; ".join(each) or "none"
