"""Bots that fail, hang or crash in the middle of a match."""

import json
from pathlib import Path

import pytest

import stonetable
from stonetable.lab import notices
from stonetable.lab.match import Match

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def _bots(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(Path(__file__).parent)
    monkeypatch.chdir(tmp_path)


def test_a_match_goes_on_after_a_forfeit_and_saves_it_as_a_resignation(run, tmp_path):
    command = "match coterie bots:raises_in_game_31 random --games 40 --seed 1 --workers 1"
    ran = run(*command.split(), "--save", "games")
    assert ran.status == 2
    assert "40 games" in ran.out
    assert "Forfeit bots:raises_in_game_31 1" in ran.out
    assert "In game 31, at move 1," in ran.err
    assert not stonetable.loads(ran.err.splitlines()[-1]).over
    records = [json.loads(line) for line in (tmp_path / "games").read_text().splitlines()]
    assert [number for number, each in enumerate(records, 1) if "forfeit" in each] == [31]
    assert (len(records), records[30]["resigned"]) == (40, 0)


@pytest.mark.parametrize(("bot", "workers"), [("hangs", 1), ("waits_for_its_fork", 2)])
def test_a_bot_that_never_returns_forfeits(start, tmp_path, bot, workers):
    options = f"--games 2 --seed 1 --workers {workers} --move-time 1 --json"
    match = start(f"stonetable match coterie bots:{bot} random {options}")
    try:
        out, err = match.communicate(timeout=120)
    finally:
        (tmp_path / "done").touch()
    assert (match.returncode, json.loads(out)["games"]) == (2, 2)
    assert json.loads(out)["forfeits"] == {f"bots:{bot}": 1, "random": 0}
    assert "overran its move time of 1 s" in err
    assert stonetable.loads(err.splitlines()[-1]).moves == ()


def test_a_limit_that_is_kept_changes_no_game(lab, tmp_path):
    command = "match bulwark bots:Stateful bots:Printing --games 4 --seed 1 --workers 1"
    lab(command, "--save", "free")
    lab(command, "--save", "timed", "--move-time", 600)
    assert (tmp_path / "timed").read_text() == (tmp_path / "free").read_text()


def test_under_a_limit_a_crash_forfeits_only_if_it_happens_again(lab, run, tmp_path):
    options = "random --seed 1 --workers 1 --move-time 600"
    assert lab(f"match coterie bots:dies_once {options} --games 32")["games"] == 32
    assert (tmp_path / "died").exists()
    ran = run(*f"match coterie bots:dies {options} --games 2".split())
    assert ran.err.count("'bots:dies' ended its process") == 2


def test_a_slow_bot_is_named_while_it_thinks(monkeypatch, tmp_path):
    monkeypatch.setattr(notices, "SLOW_SECONDS", 0.2)
    told = []
    token = notices.SEND_NOTICE.set(
        lambda notice: told.append(notice) or (tmp_path / "done").touch()
    )
    try:
        Match("coterie", "classic", ("bots:waits_for_a_file", "random"), 1)(range(1))
    finally:
        notices.SEND_NOTICE.reset(token)
    assert told[0].startswith("In game 1, at move 1, 'bots:waits_for_a_file' has thought for")
