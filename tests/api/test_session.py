"""A session's facts, and how they are read from the saves of older releases."""

import json
from pathlib import Path

import pytest

import stonetable
from stonetable.api.sessions.session import Session
from tests.api.calls import call
from tests.daily.entries import on_par_line
from tests.positions import at_random

FROZEN = Path(__file__).parents[1] / "frozen"


def older(**keys):
    fields = Session(at_random("coterie", plies=4), stonetable.opponent("rival"), 0, 0).fields()
    return json.dumps({"format": 1, **fields, "caption": "Move 5", **keys})


@pytest.mark.parametrize(
    ("keys", "facts"),
    [
        ({}, ("standard", None, 0)),
        ({"note": "Coterie No. 4"}, ("daily", 4, 0)),
        ({"note": "Practice: Coterie No. 4, par +2"}, ("replay", 4, 0)),
        ({"note": "Practice: Coterie No. 4, par is a win by 2"}, ("replay", 4, 0)),
        ({"note": "Practice: trying again from move 3"}, ("practice", None, 2)),
        ({"note": "Practice: trying again from move 3", "day": 9}, ("replay", 9, 2)),
        ({"note": "The par line: Coterie No. 4"}, ("par_line", 4, 0)),
        ({"note": "A friend's deal"}, ("friends_deal", None, 0)),
        ({"note": "A friend's game"}, ("friends_game", None, 0)),
        ({"note": "Played online"}, ("online", None, 0)),
        ({"note": "A note from a later release"}, ("standard", None, 0)),
    ],
)
def test_an_older_saves_note_gives_its_facts(keys, facts):
    session = Session.read(older(**keys))
    assert (session.kind, session.day, session.first_ply) == facts
    upgraded = call("summaries", saves={"old": older(**keys), "new": session.text()})["sessions"]
    assert upgraded == {"old": session.text()}
    # A tab of the older release drops the keys that it does not know, and keeps the note.
    assert Session.read(older(note=session.saved()["note"])) == session


def test_words_decide_nothing_once_the_facts_are_stored():
    session = Session.read(older(kind="standard", note="Practice: Coterie No. 4, from move 3"))
    assert (session.kind, session.day, session.first_ply) == ("standard", None, 0)


@pytest.mark.parametrize(("ranked", "helped"), [(True, True), (False, False)])
def test_an_older_saves_undo_is_help_only_on_the_ladder(ranked, helped):
    summary = call("look", saved=older(ranked=ranked, helped=["undo"]))["summary"]
    assert summary["account"]["helped"] == helped


def test_saved_sessions_with_facts_open_whole():
    for line in (FROZEN / "sessions-1.jsonl").read_text(encoding="utf-8").splitlines():
        assert Session.read(line).saved().items() >= json.loads(line).items()


@pytest.mark.parametrize(
    ("name", "kind"),
    [("daily_played", "daily"), ("daily_practice", "replay"), ("daily_par", "par_line")],
)
def test_each_session_made_from_a_daily_keeps_its_kind_when_saved(name, kind):
    response = call(name, game="coterie", day=4, saved=on_par_line("coterie", 4).text())
    assert Session.read(response["saved"]).kind == kind


def ended(*, won, ranked):
    end = at_random("coterie", seed=3)
    seat = end.outcome().winner if won else 1 - end.outcome().winner
    return Session(end, stonetable.opponent("rival"), seat, 0, ranked=ranked).text()


@pytest.mark.parametrize("ranked", [True, False])
def test_undoing_a_defeat_is_help(ranked):
    lost = call("look", saved=ended(won=False, ranked=ranked))
    assert lost["can_undo"]
    assert call("undo", saved=lost["saved"])["summary"]["account"]["helped"]


def test_a_ladder_win_is_final():
    assert not call("look", saved=ended(won=True, ranked=True))["can_undo"]


def test_a_move_shown_after_the_end_helps_only_what_is_begun_from_it():
    plain = ended(won=True, ranked=True)
    shown = call("note_help", saved=plain, help="hint")
    assert not shown["summary"]["account"]["helped"]
    tries = [call("try_from", saved=each, ply=4) for each in (plain, shown["saved"])]
    assert [each["summary"]["account"]["helped"] for each in tries] == [False, True]
