"""The review screen's requests."""

import json
import random
from types import SimpleNamespace

import pytest

from stonetable.api.dispatch import dispatch
from stonetable.api.sessions.session import Session
from stonetable.coaching.catalogue import endgames
from stonetable.coaching.explanations import play_out
from stonetable.coaching.progress import Progress
from stonetable.coaching.turning_point import Judgements, turning_point
from stonetable.core.interfaces.analysis import Judgement
from stonetable.games import GAMES
from tests.api.calls import call, call_failing
from tests.coaching.games import saved, thrown_away
from tests.positions import at_random
from tools.endgames import winning_moves


def text(parts):
    return "".join(part["text"] for part in parts)


@pytest.mark.parametrize("game", GAMES)
def test_a_review_opens_on_the_lost_win_and_judges_nothing_twice(game, monkeypatch):
    start, end = thrown_away(game)
    ply, session = len(start.moves), saved(end, start.to_move)
    found = call("explain", saved=session, ply=None)
    assert (found["ply"], found["mistake"], found["name"]) == (ply, True, "You")
    assert found["frame"]["phase"] == "yours"
    assert len(found["played_frames"]) == len(found["better_frames"]) == len(end.moves) - ply
    assert found["better_frames"][-1]["ending"]["mood"] == "win"
    assert found["played_frames"][-1]["ending"]["mood"] != "win"
    assert any(part["piece"] for part in found["why"])
    assert ply in [each["ply"] for each in found["judged"]]

    monkeypatch.setattr(GAMES[game], "analyst", GAMES[game].analyst._replace(judge=None))
    kept = [each["kept"] for each in found["judged"]]
    assert call("explain", saved=session, ply=None, judged=kept) == found | {"judged": []}


def opening_among(end, mistakes):
    """Where seat 0's review opens, given each mistake's best move, loss and standing."""
    history, is_exact = end.history(), GAMES[end.game].coach.search.is_exact
    known = {}
    for ply in range(0, len(end.moves), 2):
        best, loss, standing = mistakes.get(ply, (end.moves[ply], 0, -5))
        known[ply] = Judgement(end.moves[ply], best, loss, is_exact(history[ply].view()), standing)
    return turning_point(Judgements(end, known), list(known))


def test_a_move_that_may_have_lost_the_game_comes_before_one_made_when_it_was_lost():
    end = at_random("coterie", seed=1, plies=15).resign(0)
    other = [each.legal_moves[0] for each in end.history()[:-1]]
    assert opening_among(end, {4: (other[4], 1, -0.5), 10: (other[10], 10, -12)}) == 4


def test_of_two_mistakes_that_cost_about_the_same_the_one_with_a_reason_is_chosen(monkeypatch):
    end = at_random("coterie", seed=1, plies=15).resign(0)
    other, coach = [each.legal_moves[0] for each in end.history()[:-1]], GAMES["coterie"].coach

    def mistake(played, *_):
        return SimpleNamespace(kind="weak_side" if len(played[0].moves) == 6 else "judgement")

    reasons = coach.reasons._replace(mistake=mistake)
    monkeypatch.setattr(GAMES["coterie"], "coach", coach._replace(reasons=reasons))
    assert opening_among(end, {4: (other[4], 3, -1), 6: (other[6], 2.5, -1)}) == 6
    assert opening_among(end, {4: (other[4], 6, -1), 6: (other[6], 2.5, -1)}) == 4


def test_kept_results_that_do_not_fit_are_ignored():
    start, end = thrown_away("coterie")
    request = {"saved": saved(end, start.to_move), "ply": len(start.moves)}
    ply, move = request["ply"], end.moves[request["ply"]]
    junk = ["", "x y z", f"{ply} {move} nonsense 1 1", f"{ply} {move} {move} nan 0", "99 a b 0 0"]
    assert call("explain", **request, judged=junk) == call("explain", **request)


def test_a_well_played_game_opens_on_a_good_move():
    game = GAMES["coterie"]
    start = endgames(game)[3].position(game)
    end = play_out(start, winning_moves(start)[0])[-1]
    faultless = [f"{ply} {move} {move} 0 0" for ply, move in enumerate(end.moves)]
    found = call("explain", saved=saved(end, start.to_move), ply=None, judged=faultless)
    assert (found["mistake"], found["ply"] & 1) == (False, start.to_move)
    assert (found["remedy"], found["better_frames"]) == ([], [])
    again = {"saved": saved(end, start.to_move), "ply": found["ply"], "judged": faultless}
    assert call("explain", **again, opening=True) == found
    assert call("explain", **again)["question"] == "" != found["question"]
    assert found["move"][5:] in text(found["why"])


@pytest.mark.parametrize("game", GAMES)
def test_a_try_is_accepted_only_if_it_wins(game):
    start, end = thrown_away(game)
    request = {"saved": saved(end, start.to_move), "ply": len(start.moves), "line": []}
    request["judged"] = [call("judge", **request)["kept"]]
    (winner,) = winning_moves(start)
    assert call("retry", **request, move=winner)["status"] == "solved"
    wrong = call("retry", **request, move=end.moves[request["ply"]])
    assert (wrong["status"], wrong["line"], text(wrong["parts"])) == ("rejected", [], wrong["says"])
    assert wrong["frames"][-1]["ending"]["mood"] != "win"


def test_between_two_people_the_mistake_is_named_as_its_makers():
    start, end = thrown_away("coterie")
    found = call("explain", saved=saved(end, 1 - start.to_move, False), ply=len(start.moves))
    assert (found["name"], found["side"]) == ("Garnet", "garnet")
    assert "Garnet" in found["headline"]
    assert "Garnet's" in text(found["why"])


def test_a_try_keeps_the_names_and_colours_of_the_game():
    start, end = thrown_away("coterie")
    request = {"saved": saved(end, 1 - start.to_move, False), "ply": len(start.moves)}
    before = call("explain", **request)["frame"]
    (tried,) = call("retry", **request, line=[], move=None)["frames"]
    assert tried | {"deal": 0} == before | {"deal": 0}


def test_a_move_decided_the_game_only_if_the_game_was_not_won_all_the_same():
    start, lost = thrown_away("coterie")
    ply, seat = len(start.moves), start.to_move
    forgiven = lost.history()[ply + 1].resign(1 - seat)
    titles = [
        call("explain", saved=saved(end, seat), ply=ply, opening=True)["title"]
        for end in (lost, forgiven)
    ]
    assert ["decided" in title for title in titles] == [True, False]


def test_an_online_game_is_told_with_its_players_names():
    start, end = thrown_away("coterie")
    names = ("Ada", "Bo") if start.to_move else ("Bo", "Ada")
    session = Session(end, None, 1 - start.to_move, 0, names=names)._replace(kind="online")
    found = call("explain", saved=session.text(), ply=len(start.moves), progress=None)
    assert (found["name"], found["better"], found["progress"]) == ("Bo", None, None)
    assert "Bo's" in text(found["why"])


def test_an_exact_mistake_comes_back_after_two_other_endgames():
    start, end = thrown_away("coterie")
    found = call("explain", saved=saved(end, start.to_move), ply=None, progress=None)
    progress = Progress.read(found["progress"])
    for _ in range(2):
        name = progress.next(GAMES["coterie"])
        assert name.isdecimal()
        progress = progress.after(name, solved=True)
    request = {"game": "coterie", "progress": progress.text()}
    name = call("next_endgame", **request)["id"]
    shown = call("endgame", **request, id=name, line=[], move=None)
    assert (shown["level"], [shown["hint"]]) == (None, winning_moves(start))


def test_in_mid_game_no_answer_depends_on_the_opponents_hand():
    position = at_random("bulwark", seed=4, plies=14)
    twins = (position.view(0).imagine(random.Random(seed).randrange) for seed in range(20))
    twin = next(each for each in twins if set(each.hands[1]) != set(position.hands[1]))

    def answers(each):
        base = {"saved": saved(each, 0), "line": [], "move": None}
        asked = [("judge", 13), ("explain", 13), ("retry", 13), ("hint", 0)]
        return [dispatch(name, json.dumps(base | {"ply": ply})) for name, ply in asked]

    found = answers(position)
    assert found == answers(twin)
    assert [ok for ok, _ in found] == [True, False, False, True]
    own = call("explain", saved=saved(position, 0), ply=12)
    assert (own["mistake"], len(own["played_frames"]), len(own["better_frames"])) == (True, 1, 1)
    for name in ("judge", "explain"):
        assert "both hands" in call_failing(name, saved=saved(position, 0, False), ply=3)["error"]


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_nudges_and_then_names_the_move(game):
    start, _ = thrown_away(game)
    hint = call("hint", saved=saved(start, start.to_move))
    piece, _, place = hint["move"].partition("@")
    assert place[:2] not in text(hint["nudge"]) != ""
    assert place[:2] in text(hint["why"])
    assert next(part["piece"]["name"] for part in hint["why"] if part["piece"]) == piece
