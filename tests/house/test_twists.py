"""Twists, and rules files that name their variant. `make twists` checks the twists' balance."""

import json
from pathlib import Path

import pytest

import stonetable
from stonetable.api.sessions.session import Session
from stonetable.api.wire.rule_changes import rule_changes
from stonetable.games import GAMES
from stonetable.selfplay.estimates import Estimate, share
from tests.api.calls import call
from tools.twists import SelfPlay, faults_of

TWISTS = [(game.name, name) for game in GAMES.values() for name in game.twists]
ARCHER = {"units": [{"name": "archer", "health": 3}]}


@pytest.fixture(autouse=True)
def _in_a_temporary_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "siege").write_text(json.dumps({"Variant": " Siege", **ARCHER}))
    (tmp_path / "classic").write_text(json.dumps({"variant": "classic", **ARCHER}))
    (tmp_path / "unnamed").write_text(json.dumps(ARCHER))


def answer(run, command):
    ran = run(*command.split(), "--json")
    assert ran.status == 0, ran.err
    return json.loads(ran.out)


@pytest.mark.parametrize(("game", "name"), TWISTS)
def test_a_twist_deals_what_it_lists_and_is_known_by_its_record(run, game, name):
    listed = next(each for each in answer(run, f"twists {game}") if each["name"] == name)
    assert set(listed) == {"name", "title", "blurb", "variant", "rules"}
    position = stonetable.from_record(answer(run, f"deal {game} --twist {name.upper()} --seed 1"))
    assert position == stonetable.deal(game, listed["variant"], seed=1, rules=listed["rules"])
    assert GAMES[game].twist_of(position).name == name
    # The client compares the two as text.
    assert json.dumps(position.house_rules) == json.dumps(listed["rules"])


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_twist_with_a_variants_name_is_that_variant(game):
    for name in game.twists.keys() & game.variants.keys():
        assert game.twists[name][3:] == (name, {})
    assert game.twist_of(stonetable.deal(game.name)) is None


@pytest.mark.parametrize("command", ["match coterie rival random", "balance coterie"])
def test_the_lab_plays_a_twist(run, tmp_path, command):
    options = "--games 2 --seed 1 --workers 1 --twist avalanche --save games"
    result = answer(run, f"{command} {options}")
    assert (result["variant"], result["twist"]) == ("even", "avalanche")
    games = map(stonetable.loads, (tmp_path / "games").read_text().splitlines())
    assert [GAMES["coterie"].twist_of(each).name for each in games] == ["avalanche"] * 2


def test_a_twist_is_played_in_the_terminal(run):
    ran = run("play", "bulwark", "--twist", "artillery", "--save", "game", stdin="quit\n")
    assert GAMES["bulwark"].twists["artillery"].blurb in ran.out
    assert GAMES["bulwark"].twist_of(stonetable.load("game")).name == "artillery"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("deal bulwark --twist britle", "Did you mean 'brittle'"),
        ("deal coterie --twist siege", "Unknown Coterie twist"),
        ("deal bulwark --twist siege --variant classic", "no --variant or --rules"),
        ("balance bulwark --twist brittle --rules unnamed", "no --variant or --rules"),
        ("play bulwark --daily --twist siege", "A daily keeps to the standard rules"),
        ("deal bulwark --rules siege --variant classic", "variant siege, and not for classic"),
        ("balance bulwark --rules siege --rules classic", "In 'classic': These rules are for"),
        ("deal coterie --rules siege", "In 'siege': Unknown Coterie variant"),
    ],
)
def test_options_that_disagree_are_refused(run, command, cause):
    ran = run(*command.split())
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err


def test_a_rules_file_may_name_its_variant(run, monkeypatch, tmp_path):
    wanted = stonetable.deal("bulwark", "siege", seed=1, rules=ARCHER)
    for options in ("--rules siege", "--rules siege --variant siege"):
        assert stonetable.from_record(answer(run, f"deal bulwark --seed 1 {options}")) == wanted
    assert stonetable.deal("bulwark", seed=1, rules={"variant": "siege", **ARCHER}) == wanted
    monkeypatch.setattr("stonetable.lab.tune.MAX_ROUNDS", 1)
    answer(run, "tune bulwark --rules siege --out tuned --games 1 --workers 1")
    assert json.loads((tmp_path / "tuned").read_text())["variant"] == "siege"


@pytest.mark.parametrize(
    ("game", "variant", "rules", "listed"),
    [
        ("bulwark", "siege", ARCHER, ["towers and rubble", "high ground", "health"]),
        ("bulwark", "classic", ARCHER, ["health"]),
        ("bulwark", "siege", {}, []),
        ("coterie", "even", {"budgets": [12] * 8}, ["bonus", "studs on each"]),
        ("coterie", "even", {"bonus": 5}, ["bonus"]),
    ],
)
def test_the_list_of_house_rules_includes_what_the_variant_changes(game, variant, rules, listed):
    view = stonetable.deal(game, variant, rules=rules).view()
    assert [change["what"] for change in rule_changes(view)] == listed


def played(first, draws, figure):
    shares = (share(count, 5000) for count in (first, 5000 - first - draws, draws))
    return SelfPlay(*shares, {"broken": Estimate(figure, (figure - 0.1, figure + 0.1))})


@pytest.mark.parametrize(
    ("figures", "fault"),
    [
        ((2400, 300, 19), None),
        ((2400, 300, 7), None),
        ((2280, 300, 19), "first seat wins 45.6%"),
        ((2720, 0, 19), "first seat wins 54.4%"),
        ((2400, 400, 19), "are drawn"),
        ((2400, 300, 16), "no figure"),
    ],
)
def test_the_check_of_balance_needs_the_whole_interval_within_its_limits(figures, fault):
    found = list(faults_of(played(*figures), standard=played(2400, 300, 15)))
    assert [fault in each for each in found] == ([True] if fault else [])


def test_a_siege_played_as_a_twist_stays_off_the_record_through_a_rematch():
    def results(**more):
        started = call("start", game="bulwark", variant="siege", opponent="squire", seat=0, **more)
        assert started["frame"]["twist"] == "siege"
        again = call("rematch", saved=started["saved"])
        return [Session.read(each["saved"]).ranked for each in (started, again)]

    assert results(ranked=False) == [False, False]
    # A program written for an earlier release still gets its result.
    assert results() == [True, True]


def test_a_released_twist_keeps_its_rules():
    """Stored games are recognised by their rules, so a change would take the name from them."""
    frozen = json.loads((Path(__file__).parents[1] / "frozen" / "twists-1.json").read_text())
    for game, twists in frozen["twists"].items():
        for name, each in twists.items():
            position = stonetable.deal(game, each["variant"], rules=each["rules"])
            assert GAMES[game].twist_of(position).name == name
