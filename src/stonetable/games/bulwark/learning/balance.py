"""Bulwark's balance spec: statistics for each unit, and tunable healths."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from stonetable.core.errors import look_up
from stonetable.core.interfaces.balance import (
    GAMES_ROW,
    BalanceSpec,
    Breakdown,
    Column,
    Counts,
    Highlight,
    Holdings,
    Tunables,
)
from stonetable.core.randomness import Below
from stonetable.games.bulwark.rules.notation import PLACEMENTS
from stonetable.games.bulwark.rules.position import BulwarkPosition
from stonetable.games.bulwark.rules.rules_file import HEALTHS, amended_rules
from stonetable.games.bulwark.rules.ruleset import CLASSIC
from stonetable.games.bulwark.rules.units import TOWER

_MOST_UNITS_NAMED = 6
"""When more are changed, a sentence on each would bury what happens to the game as a whole."""
_ALL_BREAKS = Highlight(
    (GAMES_ROW, "points"),
    "Crystals broken in a game",
    "More crystals break.",
    "Fewer crystals break.",
)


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


def changed_units(rules: Mapping[str, Any]) -> list[Highlight]:
    if len(rules.get("units", [])) > _MOST_UNITS_NAMED:
        return [_ALL_BREAKS]
    highlights = []
    for name in (entry["name"] for entry in rules.get("units", [])):
        if name != TOWER:
            highlights.append(
                Highlight(
                    (name, "broke"),
                    f"Enemies that each {name} breaks",
                    f"The {name} breaks more enemies.",
                    f"The {name} breaks fewer enemies.",
                )
            )
        highlights.append(
            Highlight(
                (name, "lost"),
                f"How often the {name} is broken",
                f"The {name} is broken more often.",
                f"The {name} survives more often.",
                is_share=True,
            )
        )
    return highlights


def mix_attackers(start: BulwarkPosition, below: Below) -> tuple[BulwarkPosition, dict[str, int]]:
    attackers = [name for name in start.rules.units if name != TOWER]
    first, second = (
        tuple(unit if unit == TOWER else attackers[below(len(attackers))] for unit in deck)
        for deck in start.decks
    )
    surplus = {name: first.count(name) - second.count(name) for name in attackers}
    return BulwarkPosition(start.board_state, (first, second)), surplus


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
        highlights=changed_units,
    ),
    tunables=Tunables(
        noun="health",
        column="net",
        tolerance=1 / 8,
        gain=0.2,
        span=HEALTHS,
        read=read_healths,
        write=write_healths,
    ),
    holdings=Holdings(mix_attackers, limit=0.05, shift=0.04),
)
