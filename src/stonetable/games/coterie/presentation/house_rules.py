"""Coterie's house rules for players: what differs, and what the workshop may change."""

from typing import TypedDict

from stonetable.core.interfaces.house_rules import Change
from stonetable.games.coterie.rules.position import CoterieView
from stonetable.games.coterie.rules.rules_file import BONUSES, BUDGETS
from stonetable.games.coterie.rules.ruleset import RULE_SETS


class CoterieForm(TypedDict):
    """The standard value of all that a rules file can say, and the limits."""

    budgets: list[int]
    bonus: int
    most_budget: int
    most_bonus: int
    """The bonus may be as far below 0."""


def form(view: CoterieView) -> CoterieForm:
    return {
        "budgets": list(view.rules.budgets),
        "bonus": view.bonus,
        "most_budget": BUDGETS[-1],
        "most_bonus": BONUSES[-1],
    }


def changes(view: CoterieView) -> list[Change]:
    old, new = RULE_SETS[view.variant], view.rules
    compared = [
        Change("Tiles", "studs on each", _listed(old.budgets), _listed(new.budgets)),
        Change("First seat", "bonus", _points(old.bonus), _points(new.bonus)),
    ]
    return [change for change in compared if change.old != change.new]


def inherited(view: CoterieView) -> list[Change]:
    if not view.bonus or view.bonus != RULE_SETS[view.variant].bonus:
        return []
    return [Change("First seat", "bonus", _points(0), _points(view.bonus))]


def _listed(budgets: tuple[int, ...]) -> str:
    return ", ".join(map(str, budgets))


def _points(bonus: int) -> str:
    return f"{bonus:+}" if bonus else "none"
