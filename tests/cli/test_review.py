import json

import pytest

import stonetable
from stonetable.core.interfaces.analysis import Judgement
from stonetable.games import GAMES
from tests.api.calls import call
from tests.coaching.games import saved, thrown_away
from tests.positions import at_random


@pytest.mark.slow
def test_each_move_is_judged_from_its_players_view(run):
    position = at_random("bulwark", plies=2)
    status, out, _ = run("review", "-", "--json", stdin=stonetable.dumps(position.resign(0)))
    turns = json.loads(out)["turns"]
    assert status == 0
    assert [turn["move"] for turn in turns] == list(position.moves)
    last = GAMES["bulwark"].analyst.judge(position.previous.view(), position.moves[-1])
    assert turns[-1].items() >= last._asdict().items()
    assert turns == [turn._asdict() for turn in stonetable.review(position)]


def test_a_review_opens_where_the_screen_does_and_gives_each_kind_of_reason(run, monkeypatch):
    start, end = thrown_away("coterie")
    game, ply, seat = GAMES["coterie"], len(start.moves), start.to_move
    judge = game.analyst.judge

    def late_only(view, move):
        return judge(view, move) if len(view.moves) >= ply else Judgement(move, move, 0, False, -2)

    monkeypatch.setattr(game, "analyst", game.analyst._replace(judge=late_only))
    found = json.loads(run("review", "-", "--json", stdin=stonetable.dumps(end)).out)
    shown = [call("explain", saved=saved(end, each), ply=None)["ply"] for each in (0, 1)]
    assert found["opens_at"] == shown
    assert shown[seat] == ply
    assert [at for at, turn in enumerate(found["turns"]) if turn["reason"]] == [ply]
    assert found["turns"][ply]["wrong"] in ("piece", "cell", "both")

    lines = run("review", "-", stdin=stonetable.dumps(end)).out.splitlines()
    turn = found["turns"][ply]
    assert lines[5].split() == ["3.", "0", end.moves[2], "~-2.0"]
    assert lines[ply + 3].split()[-2:] == [f"{turn['loss']:.0f}", turn["best"]]
    assert [line for line in lines if line.startswith("Move")] == [
        f"Move {ply + 1} cost {turn['loss']:.0f}: {turn['best']} was better."
    ]


def test_a_record_with_no_moves_has_nothing_to_review(run):
    record = stonetable.dumps(stonetable.deal("coterie", seed=1))
    assert json.loads(run("review", "-", "--json", stdin=record).out) == {
        "turns": [],
        "opens_at": [None, None],
    }
    assert "no moves" in run("review", "-", stdin=record).out


def test_an_illegal_move_is_reported_before_any_analysis(run):
    record = stonetable.deal("coterie", seed=1).record() | {"moves": ["9999@a1"]}
    status, out, err = run("review", "-", stdin=json.dumps(record))
    assert (status, out) == (2, "")
    assert "Move 1, '9999@a1'" in err


def test_json_lines_give_a_list_and_a_number_picks_one_game(run):
    games = [at_random("coterie", plies=0), at_random("bulwark", plies=1)]
    lines = "".join(f"{json.dumps(each.record())}\n" for each in games)
    both = json.loads(run("review", "-", "--json", stdin=lines).out)
    assert [len(each["turns"]) for each in both] == [0, 1]
    assert json.loads(run("review", "-", "--json", "--game", "2", stdin=lines).out) == both[1]
