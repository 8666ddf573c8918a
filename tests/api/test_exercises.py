"""The exercise mechanism, with a judge of the test's own."""

import pytest

from stonetable.api.teaching.exercises import attempt
from stonetable.core.errors import StonetableError
from stonetable.core.interfaces.exercises import Exercise, Verdict
from tests.positions import at_random

START = at_random("coterie", plies=11)
MOVE = START.legal_moves[0]
REPLY = START.play(MOVE).legal_moves[0]


def answer(verdict, move=MOVE, line=()):
    exercise = Exercise(
        START,
        "Win.",
        judge=lambda position, move: verdict._replace(says=move),
        hint=lambda position: position.legal_moves[-1],
        coach=lambda position: f"Ply {len(position.moves)}.",
    )
    return attempt(exercise, {"line": list(line), "move": move})


def shown(response):
    return [(frame["ply"], frame["phase"]) for frame in response["frames"]]


def test_an_accepted_move_is_answered_and_the_next_turn_can_be_resumed():
    accepted = answer(Verdict("accepted", "", (REPLY,)), f" {MOVE.upper()} ")
    assert shown(accepted) == [(12, "theirs"), (13, "yours")]
    assert (accepted["says"], accepted["coach"]) == (MOVE, "Ply 13.")
    assert accepted["line"] == [MOVE, REPLY]
    resumed = answer(None, None, accepted["line"])
    assert (resumed["status"], resumed["frames"]) == ("open", accepted["frames"][-1:])
    assert resumed["hint"] == accepted["hint"] == START.play(MOVE).play(REPLY).legal_moves[-1]


def test_a_refutation_is_only_watched_and_does_not_stand():
    refuted = answer(Verdict("rejected", "", (REPLY,)))
    assert (shown(refuted), refuted["line"]) == ([(12, "theirs"), (13, "theirs")], [])


def test_a_move_rejected_without_a_refutation_is_not_played():
    refused = answer(Verdict("rejected", ""))
    assert (refused["frames"], refused["line"]) == ([], [])


def test_a_solving_move_stands():
    solved = answer(Verdict("solved", ""))
    assert (shown(solved), solved["line"], solved["hint"]) == ([(12, "theirs")], [MOVE], None)


@pytest.mark.parametrize(
    ("line", "cause"), [([MOVE], "player's turn"), ([MOVE, MOVE], "already a tile|not in the hand")]
)
def test_a_bad_line_is_refused(line, cause):
    with pytest.raises(StonetableError, match=cause):
        answer(None, None, line)
