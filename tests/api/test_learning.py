"""Lessons, hints, review and the ladder."""

import json
import random

import pytest

import stonetable
from stonetable.api.session import Session
from stonetable.games import GAMES
from stonetable.games.bulwark.rules.geometry import GRID
from tests.api.asking import ask, refused
from tests.positions import at_random, bulwark

LESSONS = [
    pytest.param(game.name, number, lesson, id=lesson.title)
    for game in GAMES.values()
    for number, lesson in enumerate(game.lessons, start=1)
]


@pytest.mark.parametrize(("game", "number", "lesson"), LESSONS)
def test_a_lesson_is_a_record_that_some_moves_solve_and_most_do_not(game, number, lesson):
    record = {"variant": lesson.variant, "deal": lesson.deal, "moves": lesson.moves}
    position = stonetable.from_record({"format": 1, "game": game, **record})
    wrong = [move for move in position.legal_moves if not lesson.goal(position.play(move))]
    assert len(wrong) > 0.75 * len(position.legal_moves)

    def answer(move):
        return ask("lesson", game=game, number=number, move=move)

    assert (answer(None)["frame"]["phase"], answer(None)["passed"]) == ("yours", None)
    assert (answer(lesson.solution)["passed"], answer(wrong[0])["passed"]) == (True, False)


def test_there_is_no_lesson_past_the_last():
    assert "lessons 1 to 4" in refused("lesson", game="coterie", number=5, move=None)["error"]


def session(position, seat, **more):
    opponent = next(iter(GAMES[position.game].opponents.values()))
    return Session(position, opponent, seat, 7, **more)


def test_a_hint_comes_from_the_players_own_view():
    position = at_random("bulwark", plies=18)
    twin = position.view().imagine(random.Random(1).randrange)
    hints = [ask("hint", saved=session(each, 0).text())["move"] for each in (position, twin)]
    assert twin != position
    assert hints[0] == hints[1] in position.legal_moves
    assert "your move" in refused("hint", saved=session(position, 1).text())["error"]


@pytest.mark.parametrize("seat", [0, 1])
def test_review_judges_for_jade_and_shows_only_the_players_better_moves(seat):
    end = at_random("coterie", seed=3)
    saved = session(end, seat).text()
    frames = ask("review", saved=saved)["frames"]
    assert [frame["ply"] for frame in frames] == list(range(17))
    judged = {ply: ask("judge", saved=saved, ply=ply) for ply in range(10, 16)}
    assert judged[15]["standing"] == end.score[seat] - end.score[1 - seat]
    shown = {ply: each["better"] for ply, each in judged.items() if each["better"]}
    assert (
        list(shown)
        == [ply for ply, each in judged.items() if each["loss"] and ply % 2 == seat]
        != []
    )
    assert all(move in frames[ply]["scene"]["previews"] for ply, move in shown.items())
    assert "no position" in refused("judge", saved=saved, ply=16)["error"]


def test_trying_again_is_practice_against_the_same_opponent():
    end = at_random("bulwark")
    again = ask("try_from", saved=session(end, 0, ranked=True).text(), ply=4)
    resumed = Session.read(again["saved"])
    assert (resumed.position, resumed.opponent.name, resumed.seed) == (
        end.history()[4],
        "squire",
        7,
    )
    assert (again["note"].startswith("Practice"), resumed.ranked) == (True, False)


def test_only_a_finished_ranked_game_goes_on_the_ladder():
    def tally(position, ranked):
        return ask("look", saved=session(position, 0, ranked=ranked).text())["tally"]

    end = at_random("coterie", seed=3)
    assert tally(end, False) is tally(end.previous, True) is None
    assert tally(end, True)["key"].startswith("ladder.apprentice.")
    assert tally(end, True)["text"] == {0: "win", None: "draw", 1: "loss"}[end.outcome().winner]
    started = ask("start", game="coterie", variant="even", opponent="rival", seat=0)
    assert json.loads(started["saved"])["ranked"]


def test_two_people_cannot_review_each_others_hands():
    saved = Session(at_random("bulwark", plies=4), None, 0, 0).text()
    assert not ask("look", saved=saved)["can_review"]
    assert "both hands" in refused("review", saved=saved)["error"]


def test_a_move_that_gives_up_only_the_tie_break_is_marked():
    towers = [f"tower@{cell}" for cell in GRID.names[:-1]]
    drawn = bulwark(*towers, "swordsman@e5:NE")
    judged = ask("judge", saved=session(drawn, 0).text(), ply=24)
    assert (drawn.outcome().winner, judged["says"]) == (None, "It cost the tie-break (exact).")
    assert drawn.previous.play(judged["better"]).outcome() == (0, "damage")
