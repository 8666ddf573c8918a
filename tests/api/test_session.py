"""A session's kind, which a save records only through its note."""

import json

import pytest

from stonetable.api.sessions.session import Session, SessionKind
from tests.api.calls import call
from tests.daily.entries import on_par_line
from tests.positions import at_random


@pytest.mark.parametrize(
    ("note", "kind"),
    [
        ("", SessionKind.STANDARD),
        ("Coterie No. 4", SessionKind.DAILY),
        ("Practice: Coterie No. 4, par +2", SessionKind.PRACTICE),
        ("Practice: trying again from move 3", SessionKind.PRACTICE),
        ("The par line: Coterie No. 4", SessionKind.PAR_LINE),
        ("A friend's deal", SessionKind.FRIENDS_DEAL),
        ("A friend's game", SessionKind.FRIENDS_GAME),
        ("A note from a later release", SessionKind.STANDARD),
    ],
)
def test_a_saved_note_gives_the_kind_and_is_written_back_unchanged(note, kind):
    saved = Session(at_random("coterie", plies=2), None, 0, 0).saved() | {"note": note}
    session = Session.read(json.dumps(saved))
    assert (session.kind, session.saved()) == (kind, saved)


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("daily_played", SessionKind.DAILY),
        ("daily_practice", SessionKind.PRACTICE),
        ("daily_par", SessionKind.PAR_LINE),
    ],
)
def test_each_session_made_from_a_daily_keeps_its_kind_when_saved(name, kind):
    response = call(name, game="coterie", day=4, saved=on_par_line("coterie", 4).text())
    assert Session.read(response["saved"]).kind is kind
