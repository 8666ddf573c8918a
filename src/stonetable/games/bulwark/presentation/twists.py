"""Bulwark's twists. `make twists` checks their balance.

A stored game is known as a twist by its rules alone, so a released twist's rules never change.
The Castellan plays its guard and slinger early and keeps to the edges. A twist that makes those
two strong, or the edges unsafe, can put it below the Warden.
"""

from collections.abc import Callable
from typing import Any

from stonetable.core.interfaces.house_rules import Twist
from stonetable.games.bulwark.rules.rules_file import rules_file
from stonetable.games.bulwark.rules.ruleset import RuleSet
from stonetable.games.bulwark.rules.units import TOWER, UNITS, Shot, Unit


def _attackers(change: Callable[[Unit], Unit]) -> dict[str, Any]:
    """The rules file that makes this change to every unit but the tower."""
    table = tuple(unit if unit.name == TOWER else change(unit) for unit in UNITS)
    return rules_file(RuleSet("classic", unit_table=table))


def _striking(shot: Shot, cells: list[tuple[int, int]], least: int = 1) -> dict[str, Any]:
    """The rules file in which every unit strikes these cells, each with its own heaviest damage."""

    def change(unit: Unit) -> Unit:
        damage = max(least, *(damage for _, _, damage in unit.strikes))
        return unit._replace(shot=shot, strikes=tuple((*cell, damage) for cell in cells))

    return _attackers(change)


def _as_granite(unit: Unit) -> Unit:
    # The two weakest units hit harder, or the second seat would be favoured.
    more = unit.name in ("guard", "slinger")
    strikes = tuple((right, forward, damage + more) for right, forward, damage in unit.strikes)
    return unit._replace(health=2 * unit.health, strikes=strikes)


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
        "Crystals have less health, so most hits break them outright.",
        "classic",
        _attackers(lambda unit: unit._replace(health=max(2, unit.health - 1))),
    ),
    Twist(
        "artillery",
        "Artillery",
        "Every striker lobs at three cells two steps away, and none can reach its neighbours.",
        "classic",
        _striking("lob", [(-1, 2), (0, 2), (1, 2)], least=3),
    ),
    Twist(
        "granite",
        "Granite",
        "All but the towers have twice the health, so wound now to break later.",
        "classic",
        _attackers(_as_granite),
    ),
    Twist(
        "brawl",
        "Brawl",
        "Every striker hits the three cells in front of it, so a boxed-in crystal is safe.",
        "classic",
        _striking("melee", [(-1, 1), (0, 1), (1, 1)], least=3),
    ),
    Twist(
        "crossfire",
        "Crossfire",
        "Every striker fires three cells ahead and three behind, through friend and foe alike.",
        "classic",
        _striking("straight", [(0, forward) for forward in (1, 2, 3, -1, -2, -3)]),
    ),
]
