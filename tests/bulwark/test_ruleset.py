import pickle

import pytest

import stonetable
from stonetable.games import GAMES
from stonetable.games.bulwark.ai.rollout_policies import PATIENT, policy_tables
from stonetable.games.bulwark.rules.rules_file import amended_rules
from stonetable.games.bulwark.rules.ruleset import CLASSIC, RULE_SETS

CHANGES = [
    {"units": [{"name": "ram", "health": 4}]},
    {"units": [{"name": "ram", "shot": "lob"}]},
    {"units": [{"name": "ram", "strikes": [[0, 2, 4]]}]},
    {"extra": "tower"},
    {"tie_break": False},
]


@pytest.mark.parametrize("variant", GAMES["bulwark"].variants)
def test_positions_and_views_carry_their_rule_set(variant):
    start = stonetable.deal("bulwark", variant, seed=1)
    position = start.play(start.legal_moves[0])
    assert position.rules == position.view().rules == RULE_SETS[variant]


def test_every_change_in_a_rules_file_makes_a_different_rule_set():
    amended = [amended_rules(CLASSIC, change) for change in [{}, {}, *CHANGES]]
    assert len({CLASSIC, *amended}) == 1 + len(CHANGES)


def test_equal_rule_sets_share_their_cached_tables():
    first, second = (amended_rules(CLASSIC, CHANGES[0]) for _ in range(2))
    assert policy_tables(PATIENT, first, ()) is policy_tables(PATIENT, second, ())


def test_a_rule_set_cannot_be_changed():
    with pytest.raises(AttributeError):
        CLASSIC.siege = False
    with pytest.raises(TypeError):
        CLASSIC.units["ram"] = CLASSIC.units["ram"]


def test_a_pickled_rule_set_leaves_its_cached_hash_and_tables_behind():
    rules = amended_rules(CLASSIC, CHANGES[0])
    unused = pickle.dumps(rules)
    assert {rules: rules.reaches}[pickle.loads(unused)]
    assert pickle.dumps(rules) == unused
