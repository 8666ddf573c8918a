"""Bulwark's twists. `make twists` checks their balance.

A stored game is known as a twist by its rules alone, so a released twist's rules never change.
"""

from collections.abc import Callable
from typing import Any

from stonetable.core.interfaces.house_rules import Twist
from stonetable.games.bulwark.rules.rules_file import rules_file
from stonetable.games.bulwark.rules.ruleset import RuleSet
from stonetable.games.bulwark.rules.units import TOWER, UNITS, Unit

_ARTILLERY = {
    "swordsman": ((-1, 2, 2), (0, 2, 3), (1, 2, 2)),
    "knight": ((-1, 3, 2), (0, 3, 3), (1, 3, 2)),
    "pikeman": ((0, 2, 2), (0, 3, 3)),
    "axeman": ((-1, 2, 3), (1, 2, 3)),
    "berserker": ((0, 2, 3), (2, 0, 3), (0, -2, 1), (-2, 0, 3)),
    "guard": ((-2, 0, 2), (0, 2, 2), (2, 0, 2)),
    "lancer": ((0, 2, 1), (0, 3, 4)),
    "ram": ((0, 2, 4),),
    "ballista": ((0, 2, 2), (0, 3, 2), (0, 4, 2)),
    "slinger": ((-1, 2, 3), (1, 2, 3)),
}
"""New strikes. The guard and the slinger hit harder, or the second seat would be favoured."""


def _attackers(change: Callable[[Unit], Unit]) -> dict[str, Any]:
    """The rules file that makes this change to every unit but the tower."""
    table = tuple(unit if unit.name == TOWER else change(unit) for unit in UNITS)
    return rules_file(RuleSet("classic", unit_table=table))


def _as_artillery(unit: Unit) -> Unit:
    shot = "lob" if unit.shot == "melee" else unit.shot
    return unit._replace(shot=shot, strikes=_ARTILLERY.get(unit.name, unit.strikes))


def _as_beam(unit: Unit) -> Unit:
    return unit._replace(shot="straight", strikes=tuple((0, step, 2) for step in range(1, 5)))


def _as_hammer(unit: Unit) -> Unit:
    right, forward, _ = max(unit.strikes, key=lambda strike: strike[2])
    return unit._replace(strikes=((right, forward, 9),))


TWISTS = [
    Twist(
        "siege",
        "Siege",
        "Towers and rubble stop straight shots, and high ground adds 1 to each strike.",
        "siege",
        {},
    ),
    Twist(
        "brittle",
        "Brittle",
        "Crystals have 2 less health, so one strike can break several.",
        "classic",
        _attackers(lambda unit: unit._replace(health=max(1, unit.health - 2))),
    ),
    Twist(
        "artillery",
        "Artillery",
        "Every unit strikes from afar, and none can reach the cell beside it.",
        "classic",
        _attackers(_as_artillery),
    ),
    Twist(
        "granite",
        "Granite",
        "Crystals have twice the health, so wound one now to break it later.",
        "classic",
        _attackers(lambda unit: unit._replace(health=2 * unit.health)),
    ),
    Twist(
        "crossfire",
        "Crossfire",
        "Every unit fires down a whole line, through friend and foe, until a wall stops it.",
        "siege",
        _attackers(_as_beam),
    ),
    Twist(
        "hammer",
        "Hammer",
        "Each unit strikes just one cell, and breaks whatever stands there.",
        "classic",
        _attackers(_as_hammer),
    ),
]
