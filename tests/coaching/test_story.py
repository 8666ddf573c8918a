"""The review screen's requests."""

import json
import random
import re

import pytest

from stonetable.api.dispatch import dispatch
from stonetable.api.sessions.session import Session
from stonetable.coaching.catalogue import endgames
from stonetable.coaching.explanations import SEATS, play_out
from stonetable.coaching.progress import Progress
from stonetable.coaching.takeaway import takeaway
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


@pytest.fixture
def judged_as(monkeypatch):
    """A lost game in which seat 0's mistakes have the given loss, standing and kind of reason."""

    def build(mistakes):
        end, game = at_random("coterie", seed=1, plies=15).resign(0), GAMES["coterie"]

        def judge(view, move):
            loss, standing, _ = mistakes.get(len(view.moves), (0, -5, ""))
            best = next(each for each in view.legal_moves if each != move) if loss else move
            return Judgement(move, best, loss, game.coach.search.is_exact(view), standing)

        coach = game.coach._replace(
            search=game.coach.search._replace(glance=judge),
            reasons=game.coach.reasons._replace(
                mistake=lambda compared: compared.reason(mistakes[len(compared.played[0].moves)][2])
            ),
        )
        monkeypatch.setattr(game, "analyst", game.analyst._replace(judge=judge))
        monkeypatch.setattr(game, "coach", coach)
        return Judgements(end, {})

    return build


OWN = range(0, 15, 2)


@pytest.mark.parametrize(
    ("mistakes", "opening"),
    [
        ({4: (1, -0.5, "weak_side"), 12: (6, -12, "weak_side")}, 12),
        ({4: (1, -0.5, "judgement"), 6: (6, -9, "weak_side")}, 6),
        ({4: (6, -1, "judgement"), 6: (1, -9, "weak_side")}, 6),
        ({4: (6, -1, "weak_side"), 12: (4, -2, "weak_side")}, 12),
        ({4: (1, -5, "weak_side"), 12: (4, -2, "best_play")}, 4),
        ({0: (0.6, 3, "weak_side")} | dict.fromkeys((2, 4, 6), (3, -1, "judgement")), 0),
    ],
)
def test_a_review_opens_on_the_biggest_mistake_that_has_a_reason(judged_as, mistakes, opening):
    assert turning_point(judged_as(mistakes), OWN) == opening


def test_without_any_reason_a_review_opens_on_a_sound_move_and_does_not_praise_the_game(judged_as):
    judged = judged_as({4: (3, -1, "judgement")})
    first = turning_point(judged, OWN)
    assert not judged[first].is_slip
    assert takeaway(judged, OWN, first) == (None, [], None, [first], False)


def test_the_move_that_lost_the_game_is_shown_even_without_a_reason(judged_as):
    judged = judged_as({4: (1, -5, "weak_side"), 12: (4, -2, "best_play")})
    assert takeaway(judged, OWN, 4).worth_showing == [4, 12]


def test_the_advice_is_the_costliest_habit_and_each_habit_is_shown_once(judged_as):
    spent = dict.fromkeys((0, 2), (2, -5, "strong_tile_spent")) | {4: (2.5, -5, "spent_too_soon")}
    found = takeaway(judged_as(spent | {6: (4, -5, "weak_side")}), OWN, 6)
    assert (found.plies, found.theme, found.worth_showing) == ([0, 2, 4], "spent_too_soon", [6, 4])
    assert "three" in found.words(SEATS, 0)[0]


@pytest.mark.parametrize("game", GAMES)
def test_the_summary_leads_to_a_lesson_and_to_endgames_that_exist(game):
    start, end = thrown_away(game)
    sound = [f"{ply} {move} {move} 0 0" for ply, move in enumerate(start.moves)]
    ply = len(start.moves)
    found = call("sum_up", saved=saved(end, start.to_move), ply=ply, judged=sound)
    assert found["plies"] == [ply]
    assert GAMES[game].lessons[found["lesson"]["number"] - 1].title == found["lesson"]["title"]
    assert found["theme"]["name"] in {each.theme for each in endgames(GAMES[game])}
    assert "no position" in call_failing("sum_up", saved=saved(end, 0), ply=99)["error"]


def test_a_try_that_is_clearly_better_is_accepted_and_told_of_a_stronger_one(monkeypatch):
    end, game = at_random("coterie", seed=1, plies=6), GAMES["coterie"]
    played = end.moves[5]
    best, near, better, same = [move for move in end.previous.legal_moves if move != played][:4]
    losses = {played: 2.7, near: 0.2, better: 0.6, same: 2.5}

    def judge(_, move):
        return Judgement(move, best, losses[move], False, 0)

    monkeypatch.setattr(game, "analyst", game.analyst._replace(judge=judge))
    request = {"saved": saved(end, 1), "ply": 5, "line": []}
    answers = [call("retry", **request, move=move) for move in (best, near, better, same, played)]
    assert [each["status"] for each in answers] == ["solved"] * 3 + ["rejected"] * 2
    assert [each["stronger"] for each in answers] == [False, False, True, False, False]
    copied = call("retry", **request, move=best, shown=True)
    assert "Well found" not in copied["says"] + copied["headline"]
    assert "Well found" in answers[0]["says"]

    card = call("explain", **request, opening=True)
    words = " ".join(
        [text(card["why"]), *map(card.get, ("title", "headline", "outcome", "question"))]
    )
    assert len(re.findall(r"\b(may|might|probably|about|looks)\b", words)) == 1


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
    assert call("explain", **again)["headline"] != found["headline"]
    assert call("sum_up", **again)["lesson"] is None
    assert found["move"][5:] in text(found["why"])


@pytest.mark.parametrize("game", GAMES)
def test_a_try_that_wins_is_accepted_and_the_move_played_is_refuted(game):
    start, end = thrown_away(game)
    request = {"saved": saved(end, start.to_move), "ply": len(start.moves), "line": []}
    request["judged"] = [call("judge", **request)["kept"]]
    (winner,) = winning_moves(start)
    right = call("retry", **request, move=winner)
    assert (right["status"], right["stronger"]) == ("solved", False)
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
