"""Hints, review and the ladder."""

import json
import random

import pytest

from stonetable.api.sessions.session import Session
from stonetable.games import GAMES
from stonetable.games.bulwark.rules.geometry import GRID
from tests.api.calls import call, call_failing
from tests.positions import at_random, bulwark


def session(position, seat, **more):
    opponent = next(iter(GAMES[position.game].opponents.values()))
    return Session(position, opponent, seat, 7, **more)


def test_a_hint_comes_from_the_players_own_view():
    position = at_random("bulwark", plies=18)
    twin = position.view().imagine(random.Random(1).randrange)
    hints = [call("hint", saved=session(each, 0).text())["move"] for each in (position, twin)]
    assert twin != position
    assert hints[0] == hints[1] in position.legal_moves
    assert "your move" in call_failing("hint", saved=session(position, 1).text())["error"]


@pytest.mark.parametrize("seat", [0, 1])
def test_review_scores_from_jades_side_and_suggests_better_moves_only_to_the_player(seat):
    end = at_random("coterie", seed=3)
    saved = session(end, seat).text()
    frames = call("review", saved=saved)["frames"]
    assert [frame["ply"] for frame in frames] == list(range(17))
    judged = {ply: call("judge", saved=saved, ply=ply) for ply in range(10, 16)}
    assert judged[15]["standing"] == end.score[seat] - end.score[1 - seat]
    shown = {ply: each["better"] for ply, each in judged.items() if each["better"]}
    assert (
        list(shown)
        == [ply for ply, each in judged.items() if each["loss"] and ply % 2 == seat]
        != []
    )
    assert all(move in frames[ply]["scene"]["previews"] for ply, move in shown.items())
    assert "no position" in call_failing("judge", saved=saved, ply=16)["error"]


def test_trying_again_is_practice_against_the_same_opponent():
    end = at_random("bulwark")
    again = call("try_from", saved=session(end, 0, ranked=True).text(), ply=4)
    resumed = Session.read(again["saved"])
    assert (resumed.position, resumed.opponent.name, resumed.seed) == (
        end.history()[4],
        "squire",
        7,
    )
    assert (again["note"].startswith("Practice"), resumed.ranked) == (True, False)


def test_only_a_finished_ranked_game_goes_on_the_ladder():
    def ladder_result(position, ranked):
        return call("look", saved=session(position, 0, ranked=ranked).text())["tally"]

    end = at_random("coterie", seed=3)
    assert ladder_result(end, False) is ladder_result(end.previous, True) is None
    assert ladder_result(end, True)["key"].startswith("ladder.apprentice.")
    assert (
        ladder_result(end, True)["text"]
        == {0: "win", None: "draw", 1: "loss"}[end.outcome().winner]
    )
    started = call("start", game="coterie", variant="even", opponent="rival", seat=0)
    assert json.loads(started["saved"])["ranked"]


def test_two_people_cannot_review_each_others_hands():
    saved = Session(at_random("bulwark", plies=4), None, 0, 0).text()
    assert not call("look", saved=saved)["can_review"]
    assert "both hands" in call_failing("review", saved=saved)["error"]


def test_a_move_that_gives_up_only_the_tie_break_is_marked():
    towers = [f"tower@{cell}" for cell in GRID.names[:-1]]
    drawn = bulwark(*towers, "swordsman@e5:NE")
    judged = call("judge", saved=session(drawn, 0).text(), ply=24)
    assert (drawn.outcome().winner, judged["says"]) == (None, "It costs the tie-break.")
    assert drawn.previous.play(judged["better"]).outcome() == (0, "damage")
