"""House rules stay with a game in records, saves, links and backups, and in Python's values."""

import base64
import json
import pickle
import zlib
from pathlib import Path

import pytest

import stonetable
from stonetable.api.sessions.session import Session
from stonetable.daily.best_lines import follows_replies
from stonetable.daily.calendar import puzzle
from stonetable.games import GAMES
from tests.api.calls import call, call_failing
from tests.house_rules import house_game
from tests.positions import VARIANTS, at_random
from tests.release import release_command

ROOT = Path(__file__).parents[2]
NOW = {"date": "2026-12-10", "at": 0}
ARCHER = {"units": [{"name": "archer", "health": 3}]}
RULES = {"bulwark": ARCHER, "coterie": {"bonus": -2}}


def uploaded(text):
    return base64.b64encode(text.encode()).decode()


@pytest.mark.parametrize(("game", "variant"), VARIANTS)
@pytest.mark.parametrize("seed", range(3))
def test_a_game_comes_back_whole_from_a_record_a_pickle_a_save_and_a_link(game, variant, seed):
    end = house_game(game, variant, seed=seed)
    assert end.record()["format"] == 2
    saved = Session(end, None, 0, 7).text()
    code = call("links", saved=saved, now=NOW)["game"]
    backup = call("pack", saves={"game": saved}, now=NOW)["code"]
    texts = [
        call("follow", code=code)["saved"],
        call("unpack", base64=uploaded(backup))["saves"]["game"],
        call("open", base64=uploaded(call("download", saved=saved)["text"]))["saved"],
    ]
    copies = [Session.read(text).position for text in texts]
    for copy in [*copies, stonetable.loads(stonetable.dumps(end)), pickle.loads(pickle.dumps(end))]:
        assert (copy, hash(copy), copy.view()) == (end, hash(end), end.view())
        assert (copy.rules, copy.report()) == (end.rules, end.report())


@pytest.mark.parametrize("game", RULES)
def test_one_deal_under_two_rule_sets_is_two_values(game):
    standard, house = (stonetable.deal(game, seed=1, rules=each) for each in (None, RULES[game]))
    assert standard.record()["deal"] == house.record()["deal"]
    assert house.record()["rules"] == house.house_rules == house.view().house_rules == RULES[game]
    assert standard != house
    assert hash(standard) != hash(house)
    assert standard.view() != house.view()


@pytest.mark.parametrize(
    ("game", "variant", "rules"),
    [
        ("coterie", "even", {"bonus": 3.0, "budgets": [4, 4, 5, 5, 6, 6, 7, 8]}),
        ("bulwark", "siege", {"units": [], "extra": "Attacker", "tie_break": True}),
        ("bulwark", "classic", {"units": [{"name": "archer", "strikes": [[0, 3, 4], [0, 2, 3]]}]}),
    ],
)
def test_rules_that_change_nothing_are_standard(game, variant, rules):
    dealt = stonetable.deal(game, variant, seed=1, rules=rules)
    assert list(dealt.record()) == ["format", "game", "variant", "deal", "moves"]
    assert dealt.record()["format"] == 1
    assert stonetable.from_record(dealt.record() | {"format": 2, "rules": rules}) == dealt
    start = {"game": game, "variant": variant, "opponent": None, "seat": 0, "seed": 1}
    assert call("start", **start, rules=rules) == call("start", **start)


def test_a_format_1_record_ignores_its_rules_with_a_warning(run):
    end = at_random("coterie")
    text = json.dumps(end.record() | {"rules": {"bonus": 5}})
    status, out, err = run("replay", "-", "--json", stdin=text)
    assert (status, json.loads(out)["score"]) == (0, list(end.score))
    assert "'rules' are ignored" in err
    assert run("replay", "-", stdin=stonetable.dumps(end)).err == ""
    for read, record in ((stonetable.loads, text), (stonetable.from_record, json.loads(text))):
        with pytest.warns(UserWarning, match="'rules' are ignored"):
            assert read(record) == end
    assert "'rules' are ignored" in call("open", base64=uploaded(text))["warning"]


def test_a_house_game_says_what_differs_keeps_its_rules_and_never_counts():
    start = {"game": "bulwark", "variant": "classic", "opponent": "squire", "seat": 0}
    started = call("start", **start, rules=ARCHER)
    listed = [{"subject": "Archer", "what": "health", "old": "2", "new": "3"}]
    assert (started["frame"]["house"], started["summary"]["house"]) == (listed, True)
    assert started["frame"]["scene"]["tablets"]["archer"]["health"] == 3
    for request in ("rematch", "restart"):
        again = call(request, saved=started["saved"])
        assert (again["frame"]["house"], json.loads(again["saved"])["ranked"]) == (listed, False)
    end = house_game("bulwark", rules=ARCHER)
    claimed = Session(end, stonetable.opponent("squire"), 0, 1, ranked=True).text()
    assert call("look", saved=claimed)["tally"] is None


def test_a_daily_under_house_rules_is_not_the_daily():
    deal = puzzle(GAMES["coterie"], 3).deal
    house = stonetable.from_record(deal.start.record() | {"format": 2, "rules": {"bonus": 9}})
    assert (follows_replies(deal, deal.start), follows_replies(deal, house)) == (True, False)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"units": [{"name": "archer", "health": 21}]}, "archer's health must be from 1 to 20"),
        ({"units": [{"name": "dragon"}]}, "'dragon'"),
        ({"units": [{"name": "ram", "strikes": [[0, 5, 1]]}]}, "ram's strikes[0]"),
        ({"bonus": 1}, "'bonus'"),
        ([], "must be an object"),
    ],
)
def test_bad_rules_are_refused_by_name_wherever_they_come_from(run, tmp_path, rules, cause):
    record = at_random("bulwark", plies=0).record() | {"format": 2, "rules": rules}
    fields = json.dumps({"record": record, "opponent": None, "seat": 0, "seed": 1})
    code = base64.urlsafe_b64encode(zlib.compress(fields.encode())).decode() + ".v1"
    start = {"game": "bulwark", "variant": "classic", "opponent": None, "seat": 0}
    assert cause in call_failing("follow", code=code)["error"]
    assert cause in call_failing("start", **start, rules=rules)["error"]
    (tmp_path / "rules.json").write_text(json.dumps(rules))
    for ran in (
        run("replay", "-", stdin=json.dumps(record)),
        run("deal", "bulwark", "--rules", tmp_path / "rules.json"),
        run("play", "bulwark", "--rules", tmp_path / "rules.json"),
    ):
        assert (ran.status, ran.out, cause in ran.err) == (2, "", True)


def test_a_format_2_record_needs_its_rules():
    with pytest.raises(stonetable.RecordError, match="no 'rules'"):
        stonetable.from_record(at_random("coterie").record() | {"format": 2})


def test_the_terminal_says_what_differs_and_saves_the_rules(run, tmp_path):
    rules, saved = tmp_path / "rules.json", tmp_path / "game.json"
    rules.write_text(json.dumps(ARCHER))
    said = "Archer, health: 3 (standard: 2)"
    options = ("bulwark", "--seed", 1, "--rules", rules)
    out = run("play", *options, "--seat", 1, "--save", saved, stdin="rules\nquit\n").out
    assert out.count(said) == 2
    assert out.index(said) < out.index("places")
    assert stonetable.load(saved).house_rules == ARCHER
    assert json.loads(run("deal", *options, "--json").out)["rules"] == ARCHER
    assert said in run("deal", *options).out
    assert said in run("replay", saved).out
    assert run("play", "bulwark", "--daily", "--rules", rules).status == 2


def test_the_terminal_draws_the_widest_strike_map():
    corners = [[-4, 4, 1], [4, 4, 2], [-4, -4, 3], [4, -4, 9]]
    record = at_random("bulwark", plies=0).record() | {"format": 2}
    record["rules"] = {"units": [{"name": "ram", "health": 20, "strikes": corners}]}
    record["deal"]["decks"][0][:3] = ["ram"] * 3
    lines = str(stonetable.from_record(record)).splitlines()
    top = next(number for number, line in enumerate(lines) if line.split() == ["ram"] * 3) + 1
    rows = ["".join(line.split())[:9] for line in lines[top : top + 9]]
    assert (rows[0], rows[4], rows[8]) == ("1.......2", "....^....", "3.......9")
    assert "health 20" in lines[top + 9]
    assert max(map(len, lines)) <= 80


def test_the_frozen_save_and_link_still_open():
    frozen = json.loads((ROOT / "tests/frozen/house-rules-1.json").read_text())
    for opened in (call("look", saved=frozen["session"]), call("follow", code=frozen["link"])):
        assert json.loads(opened["saved"])["record"] == json.loads(frozen["session"])["record"]
        assert opened["frame"]["house"]


def test_the_first_release_refuses_a_house_record_and_reads_a_standard_one(tmp_path):
    replay = release_command(tmp_path, "replay", "-", "--json")
    refused = replay(stonetable.dumps(house_game("bulwark", rules=ARCHER)))
    assert (refused.returncode, "Upgrade Stonetable" in refused.stderr) == (2, True)
    end = at_random("bulwark")
    assert json.loads(replay(stonetable.dumps(end)).stdout) == end.report()
