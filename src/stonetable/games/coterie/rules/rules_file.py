"""Reads and writes Coterie's rules file, which holds only what differs from a variant."""

from typing import Any, TypedDict

from stonetable.core.errors import StonetableError
from stonetable.core.parsing.schema import validate, within
from stonetable.core.parsing.typed import tidy_rules
from stonetable.games.coterie.rules.plain import HAND_SIZE, SIDES, STRONGEST
from stonetable.games.coterie.rules.ruleset import RULE_SETS, RuleSet

BUDGETS = range(len(SIDES) * STRONGEST + 1)
BONUSES = range(-2 * HAND_SIZE, 2 * HAND_SIZE + 1)


class _RulesFile(TypedDict, total=False):
    budgets: list[int]
    bonus: int


def amended_rules(base: RuleSet, document: object) -> RuleSet:
    """`base` with the changes in a rules file, which is validated first."""
    changes = validate(tidy_rules(document), _RulesFile, "rules", closed=True)
    budgets = tuple(changes.get("budgets", base.budgets))
    if len(budgets) != HAND_SIZE:
        raise StonetableError(f"rules.budgets needs {HAND_SIZE} numbers, and has {len(budgets)}.")
    for index, budget in enumerate(budgets):
        within(budget, BUDGETS, f"rules.budgets[{index}]")
    bonus = within(changes.get("bonus", base.bonus), BONUSES, "rules.bonus")
    return base._replace(budgets=budgets, bonus=bonus)


def rules_file(rules: RuleSet) -> dict[str, Any]:
    """The shortest rules file that gives `rules`. It is empty for a variant's own."""
    base = RULE_SETS[rules.variant]
    document: dict[str, Any] = {}
    if rules.budgets != base.budgets:
        document["budgets"] = list(rules.budgets)
    if rules.bonus != base.bonus:
        document["bonus"] = rules.bonus
    return document
