"""Opponents, several rules files, saved games and the report, alone and together."""

import json
import re
from pathlib import Path

import pytest

import stonetable

QUICK = "--games 8 --seed 1"
RAM = {"units": [{"name": "ram", "health": 1, "shot": "lob", "strikes": [[0, 2, 9]]}]}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    for name, rules in {"two": {"bonus": 2}, "<i>": {"budgets": [9] * 8}, "ram": RAM}.items():
        Path(f"{name}.json").write_text(json.dumps(rules))
    Path("own_bots.py").write_text(
        "def first(view, seed):\n    print('thinking')\n    return view.legal_moves[0]\n"
        "def illegal(view, seed):\n    return 'nonsense'\n"
        "def raising(view, seed):\n    return 1 / 0\n"
        "def silent(view, seed):\n    pass\n"
    )


def saved(name):
    return [stonetable.loads(line) for line in Path(name).read_text().splitlines()]


def test_several_rules_files_give_the_answers_that_each_gives_alone(lab):
    command = f"balance coterie {QUICK} --opponent rival"
    alone = [lab(f"{command} --workers 1 --rules {name}.json") for name in ("two", "<i>")]
    both = "--rules two.json --rules <i>.json --save games.jsonl --report page.html"
    assert lab(f"{command} --workers 2 {both}")["runs"] == alone
    games = saved("games.jsonl")
    assert [game.house_rules for game in games] == [{"bonus": 2}, {"budgets": [9] * 8}] * 8
    page = Path("page.html").read_text()
    assert "&lt;i&gt;.json" in page
    assert "<i>.json" not in page


def test_the_course_and_the_comebacks_agree_with_the_saved_games(lab):
    result = lab("balance coterie --games 30 --seed 1 --workers 1 --opponent apprentice --save g")
    games, record = saved("g"), json.loads(Path("g").read_text().splitlines()[0])
    for before, move in zip(games[0].history(), games[0].moves, strict=False):
        assert stonetable.opponent("apprentice").choose(before.view(), record["seeds"][0]) == move
    halves = [game.history()[8].score for game in games]
    assert result["course"]["8"] == sum(first - second for first, second in halves) / 30
    won = [
        game.outcome().winner == int(first > second)
        for game, (first, second) in zip(games, halves, strict=True)
        if first != second
    ]
    assert 0 < result["comebacks"] == sum(won) / len(won)


def test_the_report_opens_with_a_verdict_and_steps_through_whole_games(lab):
    lab(f"balance bulwark {QUICK} --workers 1 --rules ram.json --report page.html")
    page = Path("page.html").read_text()
    opening = page[page.index("<section") : page.index("</section>")]
    assert "data-verdict" in opening
    assert "3 &rarr; <b>1</b>" in opening
    assert opening.count("<svg") == 2
    assert opening.index("each ram breaks") < opening.index("first seat</span>")
    assert re.search('scope="rowgroup"[^>]*>(.*?)<', page)[1] == "ram"
    assert page.count('name="game-1-1"') == 26
    assert set(re.findall(' for="(.*?)"', page)) == set(re.findall(' id="(.*?)"', page))


def test_a_match_is_played_under_its_rules(lab):
    lab(f"match coterie rival apprentice {QUICK} --workers 1 --rules two.json --save g")
    assert [game.house_rules for game in saved("g")] == [{"bonus": 2}] * 8


@pytest.mark.parametrize(
    "command",
    [
        "balance coterie --rules two.json --save two.json",
        "balance coterie --save out --report ./out",
        "match coterie rival rival --rules two.json --save two.json",
    ],
)
def test_no_output_overwrites_another_file_of_the_command(run, command):
    assert "would overwrite" in run(*command.split()).err
    assert json.loads(Path("two.json").read_text()) == {"bonus": 2}


@pytest.mark.parametrize(
    "command",
    [
        "deal bulwark",
        "play bulwark",
        "match bulwark squire squire --games 2 --workers 1",
    ],
)
def test_a_second_rules_file_never_replaces_the_first(run, command):
    status, _, err = run(*command.split(), "--rules", "two.json", "--rules", "ram.json")
    assert (status, "--rules once" in err) == (2, True)


def test_tune_takes_the_last_rules_file_and_says_so(run):
    command = "tune coterie --out out.json --games 2 --workers 1 --seed 1"
    _, _, err = run(*command.split(), "--rules", "missing.json", "--rules", "two.json")
    assert "last --rules is tuned: two.json" in err
    assert "missing.json" not in err


def test_your_own_bot_moves_and_plays_itself(lab):
    position = stonetable.deal("coterie", seed=1)
    stonetable.save(position, "game.json")
    assert lab("move game.json --opponent own_bots:first")["move"] == position.legal_moves[0]
    lab(f"balance coterie {QUICK} --workers 1 --opponent own_bots:first --save g")
    assert all(game.moves[0].endswith("a1") for game in saved("g"))


@pytest.mark.parametrize(
    ("bot", "cause"),
    [("illegal", "played 'nonsense'"), ("raising", "ZeroDivisionError"), ("silent", "NoneType")],
)
@pytest.mark.parametrize("command", ["play coterie --seat 1", "balance coterie --workers 1"])
def test_a_bots_fault_is_named(run, command, bot, cause):
    ran = run(*command.split(), "--opponent", f"own_bots:{bot}")
    assert ran.status == 2
    assert cause in ran.err
