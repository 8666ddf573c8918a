"""Coterie's balance spec: what a rules file may change, and statistics on cascades."""

from typing import TypedDict

from stonetable.core.errors import StonetableError
from stonetable.core.interfaces.balance import BalanceSpec, Breakdown, Column, Counts
from stonetable.core.parsing.schema import validate, within
from stonetable.core.parsing.typed import tidy_rules
from stonetable.core.variant import Variant
from stonetable.games.coterie.rules.deals import variant
from stonetable.games.coterie.rules.plain import HAND_SIZE, SIDES, STRONGEST
from stonetable.games.coterie.rules.position import CoteriePosition
from stonetable.games.coterie.rules.ruleset import RULE_SETS

_BUDGETS = range(len(SIDES) * STRONGEST + 1)
_BONUSES = range(-2 * HAND_SIZE, 2 * HAND_SIZE + 1)
_LENGTHS = ("0", "1", "2", "3", "4", "5+")


class _RulesFile(TypedDict, total=False):
    budgets: list[int]
    bonus: int


def amend(name: str, document: object) -> Variant:
    base, changes = (
        RULE_SETS[name],
        validate(tidy_rules(document), _RulesFile, "rules", closed=True),
    )
    budgets = tuple(changes.get("budgets", base.budgets))
    if len(budgets) != HAND_SIZE:
        raise StonetableError(f"rules.budgets needs {HAND_SIZE} numbers, and has {len(budgets)}.")
    for index, budget in enumerate(budgets):
        within(budget, _BUDGETS, f"rules.budgets[{index}]")
    bonus = within(changes.get("bonus", base.bonus), _BONUSES, "rules.bonus")
    return variant(base._replace(budgets=budgets, bonus=bonus), "")


def count_cascades(position: CoteriePosition) -> Counts:
    taken: dict[str, list[int]] = {length: [] for length in _LENGTHS}
    for after in position.history():
        if turn := after.last_turn:
            taken[_LENGTHS[min(len(turn.waves), len(_LENGTHS) - 1)]].append(len(turn.taken))
    counts: Counts = {}
    for length, moves in taken.items():
        counts[length, "share"] = (len(moves), len(position.moves))
        counts[length, "taken"] = (sum(moves), len(moves))
    return counts


BALANCE_SPEC = BalanceSpec(
    player="curator",
    amend=amend,
    breakdown=Breakdown(
        key="cascades",
        title="Cascades",
        note="Moves by the number of waves in which they took tiles.",
        row_title="waves",
        columns=(Column("share", "share of moves", is_share=True), Column("taken", "tiles taken")),
        tally=count_cascades,
    ),
)
