import json

import stonetable
from stonetable.core.interfaces.analysis import Analyst, Judgement
from stonetable.games import GAMES
from tests.positions import at_random


def test_each_move_is_judged_from_its_players_view(run):
    position = at_random("bulwark", plies=2)
    status, out, _ = run("review", "-", "--json", stdin=stonetable.dumps(position.resign(0)))
    turns = json.loads(out)["turns"]
    assert status == 0
    assert [turn["move"] for turn in turns] == list(position.moves)
    last = GAMES["bulwark"].analyst.judge(position.previous.view(), position.moves[-1])
    assert turns[-1].items() >= last._asdict().items()
    assert turns == [turn._asdict() for turn in stonetable.review(position)]


def test_the_text_lists_the_costliest_moves_and_marks_estimates(run, monkeypatch):
    def judge(view, move):
        ply = len(view.moves)
        loss = {1: 0.3, 2: 1.26, 9: 4.0}.get(ply, 0.0)
        return Judgement(move, view.legal_moves[0] if loss else move, loss, ply >= 8, -2.0)

    monkeypatch.setattr(GAMES["coterie"], "analyst", Analyst(judge, str))
    end = at_random("coterie")
    lines = run("review", "-", stdin=stonetable.dumps(end)).out.splitlines()
    best = [position.legal_moves[0] for position in end.history()[:-1]]
    assert lines[5].split() == ["3.", "0", end.moves[2], "~-2.0", "~1.3", best[2]]
    assert lines[11].split() == ["9.", "0", end.moves[8], "-2"]
    assert [line for line in lines if line.startswith("Move")] == [
        f"Move 10 (seat 1) cost 4: {best[9]} was better.",
        f"Move 3 (seat 0) cost ~1.3: {best[2]} was better.",
    ]


def test_a_record_with_no_moves_has_nothing_to_review(run):
    record = stonetable.dumps(stonetable.deal("coterie", seed=1))
    assert run("review", "-", "--json", stdin=record).out == '{"turns": []}\n'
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
