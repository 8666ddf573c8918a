import pickle

import pytest

import stonetable
from stonetable.games import GAMES
from stonetable.games.coterie.rules.ruleset import RULE_SETS, RuleSet


@pytest.mark.parametrize("variant", GAMES["coterie"].variants)
def test_a_position_and_its_views_carry_the_variants_rules(variant):
    start = stonetable.deal("coterie", variant, seed=1)
    later = start.play(start.legal_moves[0])
    holders = [start, later, later.resign(0), later.view(), pickle.loads(pickle.dumps(later))]
    assert {holder.rules for holder in holders} == {RULE_SETS[variant]}


def test_a_rules_file_changes_only_the_rule_set_of_its_own_games():
    changes = {"bonus": 1, "budgets": [2] * 8}
    rules = GAMES["coterie"].variant("even", changes).seeded(1).rules
    assert {rules} == {RuleSet("even", bonus=1, budgets=(2,) * 8)}
    assert stonetable.deal("coterie", "even").rules.bonus == 3
    with pytest.raises(AttributeError):
        rules.bonus = 2
