"""The monkey's check of storage notices each kind of loss, and allows what was asked for."""

import json

import pytest

import stonetable
from stonetable.api.sessions.session import Session
from tests.daily.entries import finished, on_par_line
from tests.positions import at_random
from tools.monkey.ledger import FaultError, Ledger


def game(plies=None, seed=1, **more):
    position = at_random("coterie", seed=seed, plies=plies)
    saved = Session(position, stonetable.opponent("rival"), 0, 0).saved()
    return {"stonetable.history.a": json.dumps({"session": saved | more})}


def daily(entry):
    return {"stonetable.daily.coterie.3": entry.text()}


def record(**ids):
    return {"stonetable.record.rival": json.dumps(ids)}


@pytest.mark.parametrize(
    ("before", "after", "fault"),
    [
        (game(4), {}, "is gone"),
        (game(4), game(2), "without an undo"),
        (game(4), game(6, seed=2), "another game"),
        (game(4), game(ranked=True), "0 of 1 results"),
        (daily(on_par_line("coterie", 3, 6)), daily(on_par_line("coterie", 3, 4)), "lost moves"),
        (daily(finished(3)), daily(finished(3, margin=4)), "first result"),
        (record(won="abcdefgh"), record(lost="abcdefgh"), "for the worse"),
    ],
    ids=["gone", "moves", "replaced", "uncounted", "daily moves", "daily result", "record"],
)
def test_a_loss_is_noticed(before, after, fault):
    ledger = Ledger()
    ledger.check(before)
    with pytest.raises(FaultError, match=fault):
        ledger.check(after)


def test_an_undo_and_a_removal_are_allowed_once_each():
    ledger = Ledger()
    ledger.may_undo["a"] = ledger.may_remove = 1
    for storage in (game(4), game(2), {}, game(2)):
        ledger.check(storage)
    for storage in (game(0), {}):
        with pytest.raises(FaultError):
            ledger.check(storage)
