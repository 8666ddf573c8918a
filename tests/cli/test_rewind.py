"""`stonetable daily --rewind`."""

import json

import pytest

import stonetable
from stonetable.daily.calendar import puzzle
from stonetable.games import GAMES
from tests.daily.entries import lost_by_the_weakest
from tests.daily.test_win_back import assert_wins_back

DATE = "2026-12-07"
DEAL = puzzle(GAMES["coterie"], 7).deal
LOST = lost_by_the_weakest(DEAL)


def rewind(run, position, *more):
    arguments = ("daily", position.game, "--date", DATE, "--rewind", "-", *more)
    return run(*arguments, stdin=stonetable.dumps(position))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("resigned_after", [None, 0])
@pytest.mark.slow
def test_a_rewind_gives_a_game_that_begins_with_the_lost_one_and_wins(run, game, resigned_after):
    deal = puzzle(GAMES[game], 7).deal
    lost = lost_by_the_weakest(deal)
    if resigned_after is not None:
        lost = lost.history()[resigned_after].resign(deal.seat)
    answer = json.loads(rewind(run, lost, "--json").out)
    assert (answer["date"], "par" in answer) == (DATE, True)
    ply, win = answer["rewind"]["ply"], stonetable.loads(json.dumps(answer["rewind"]["record"]))
    assert_wins_back(deal, lost, ply, win)


@pytest.mark.slow
def test_the_winning_moves_are_printed_only_if_asked_for(run):
    last = json.loads(rewind(run, LOST, "--json").out)["rewind"]["record"]["moves"][-1]
    assert (last in rewind(run, LOST).out, last in rewind(run, LOST, "--spoil").out) == (
        False,
        True,
    )


def other_replies():
    position = DEAL.start
    while not position.over:
        position = position.play(position.legal_moves[0])
    return position


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (lost_by_the_weakest(puzzle(GAMES["coterie"], 8).deal), "does not begin with the deal"),
        (other_replies(), "replies are not"),
        (LOST.previous, "not finished"),
        (DEAL.line(), "was won"),
    ],
    ids=["another day", "other replies", "unfinished", "won"],
)
def test_any_other_game_is_bad_input(run, position, cause):
    result = rewind(run, position, "--json")
    assert (result.status, result.out, cause in result.err) == (2, "", True)
