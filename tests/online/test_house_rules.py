"""Online games under house rules, on both kinds of database."""

import json

import stonetable
from tests.online.hosting import invitation

RULES = {"bonus": 5}
LISTED = [{"subject": "First seat", "what": "bonus", "old": "none", "new": "+5"}]


def test_everyone_is_told_the_rules_and_a_rematch_keeps_them(site):
    host = site.ask("invite", game="coterie", variant="classic", name="", rules=RULES)
    assert site.ask("peek", **invitation(host))["house"] == LISTED
    first, second = site.sit(site.join(host)), site.sit(host)
    assert site.watch(host).frame["house"] == first.frame["house"] == LISTED
    first.do("resign", round=1)
    first.do("rematch", round=1, wanted=True)
    second.do("rematch", round=1, wanted=True)
    second.do("resign", round=2)
    for round in (1, 2):
        record = json.loads(site.ask("record", **host, round=round)["file"]["text"])
        assert (record["rules"], stonetable.from_record(record).score) == (RULES, (5, 0))


def test_an_invitation_with_bad_rules_is_refused_by_name(site):
    refused = site.post("invite", game="coterie", variant="classic", name="", rules={"bonus": 17})
    assert refused.status_code == 400
    assert "rules.bonus must be from -16 to 16" in refused.json()["error"]
