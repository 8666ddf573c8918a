"""Winning back a lost daily: the search, and its requests."""

import json

import pytest

import stonetable
from stonetable.api.sessions.session import Session
from stonetable.daily import win_back
from stonetable.daily.calendar import date_of, puzzle
from stonetable.daily.entries import Entry
from stonetable.daily.move_codes import decode, encode
from stonetable.daily.win_back import NATURAL, Beam, WinSearch
from stonetable.games import GAMES
from tests.api.calls import call, call_failing
from tests.daily.entries import first_finish, lost_by_the_weakest, on_par_line, with_margin

DAY = 25
PUZZLE = puzzle(GAMES["coterie"], DAY)
LOSS = with_margin(PUZZLE, -4)


def assert_wins_back(deal, lost, ply, win):
    """Replays the win through the library, and not through the search's own helpers."""
    day = stonetable.daily_puzzle(deal.game.name, date_of(deal.number))
    position = day.position
    assert win.moves[:ply] == lost.moves[:ply]
    for move in win.moves:
        if position.to_move != day.seat:
            assert move == day.opponent.choose(position.view(), day.seed)
        position = position.play(move)
    assert position.outcome().winner == day.seat


@pytest.mark.parametrize(("game", "day"), [("coterie", 4), ("coterie", 5), ("bulwark", 7)])
def test_a_rewind_is_to_the_latest_turn_with_a_natural_win(game, day):
    deal = puzzle(GAMES[game], day).deal
    lost, search = lost_by_the_weakest(deal), WinSearch(deal)
    ply, win = search.rewind(lost)
    assert_wins_back(deal, lost, ply, win)
    assert (ply % 2, ply > deal.seat) == (deal.seat, True)
    assert not any(search.win_from(turn, NATURAL) for turn in lost.history()[ply + 2 : -1 : 2])


def test_with_no_natural_win_the_search_widens_and_last_of_all_takes_the_par_line(monkeypatch):
    deal = puzzle(GAMES["coterie"], 4).deal
    lost = lost_by_the_weakest(deal)
    monkeypatch.setattr(win_back, "NATURAL", Beam(width=0, moves=0))
    ply, win = WinSearch(deal).rewind(lost)
    assert_wins_back(deal, lost, ply, win)
    assert ply > deal.seat
    monkeypatch.setattr(win_back, "WIDE_REWIND_REPLIES", 0)
    assert WinSearch(deal).rewind(lost) == (deal.seat, deal.line())
    # This loss left the par line late, so those moves stand.
    ply, win = WinSearch(PUZZLE.deal).rewind(LOSS)
    assert_wins_back(PUZZLE.deal, LOSS, ply, win)
    assert ply >= 9


def rewound(entry=None):
    entry = entry or first_finish(PUZZLE, LOSS)
    return call("daily_rewind", game="coterie", day=DAY, saved=entry.text())


def turn(saved, move):
    ply = len(Session.read(saved).position.moves)
    return call("reply", saved=call("play", saved=saved, ply=ply, move=move)["saved"])["saved"]


def can_be_won(position):
    """By trying every move."""
    if position.over:
        return position.outcome().winner == PUZZLE.deal.seat
    if position.to_move == PUZZLE.deal.seat:
        return any(can_be_won(position.play(move)) for move in position.legal_moves)
    reply = PUZZLE.deal.opponent.choose(position.view(), PUZZLE.deal.seed)
    return can_be_won(position.play(reply))


def test_the_sign_after_each_move_is_true_and_a_hint_follows_its_win():
    start = Session.read(rewound()["saved"])
    start = start._replace(position=decode(PUZZLE.deal.start, start.plan).history()[9])
    states = set()
    for move in start.position.legal_moves:
        once = turn(start.text(), move)
        for saved in (once, turn(once, Session.read(once).position.legal_moves[0])):
            position, outlook = Session.read(saved).position, call("daily_outlook", saved=saved)
            states.add(outlook["state"])
            if outlook["state"] != "unknown":
                assert can_be_won(position) == (outlook["state"] == "known")
            if outlook["win"]:
                win = decode(PUZZLE.deal.start, outlook["win"])
                hint = call("hint", saved=saved, known=[outlook["win"]])
                assert hint["move"] == win.moves[len(position.moves)]
    assert states >= {"known", "lost"}


@pytest.mark.parametrize("beam", [Beam(width=999, moves=1), Beam(width=1, moves=999)])
def test_a_search_that_left_moves_or_positions_out_proves_no_loss(beam):
    turn, search = lost_by_the_weakest(PUZZLE.deal).history()[11], WinSearch(PUZZLE.deal)
    assert (search.win_from(turn, Beam(999, 999)), search.exhaustive) == (None, True)
    assert (search.win_from(turn, beam), search.exhaustive) == (None, False)


def test_a_win_back_with_a_take_back_earns_a_solid_medal():
    response = rewound()
    assert (response["winning_back"], response["can_undo"]) == (True, False)
    session = Session.read(response["saved"])
    win = decode(PUZZLE.deal.start, session.plan)
    saved = call("undo", saved=turn(session.text(), LOSS.moves[session.first_ply]))["saved"]
    for move in win.moves[session.first_ply :: 2]:
        assert call("daily_outlook", saved=saved)["state"] == "known"
        saved = turn(saved, move)
    day = {"game": "coterie", "day": DAY, "saved": first_finish(PUZZLE, LOSS).text()}
    counted = call("daily_try", **day, session=saved, site="")
    account = counted["game"]["summary"]["account"]
    assert (account["try_number"], account["helped"], bool(account["medal"])) == (2, False, True)
    assert Entry.read(counted["saved"]).first.outcome == -1


def test_a_rewind_after_a_line_was_watched_is_helped():
    watched = first_finish(PUZZLE, LOSS).with_move_shown()
    assert rewound(watched)["summary"]["account"]["helped"]


def test_only_a_finished_game_of_the_day_that_was_not_won_is_rewound():
    day = {"game": "coterie", "day": DAY, "saved": first_finish(PUZZLE, LOSS).text()}
    for wrong, cause in [
        ({"saved": on_par_line("coterie", DAY).text()}, "was won"),
        ({"saved": on_par_line("coterie", DAY, 5).text()}, "Finish"),
        ({"line": encode(LOSS.previous)}, "not finished"),
        ({"line": "00" * 16}, "not a game of"),
    ]:
        assert cause in call_failing("daily_rewind", **day | wrong)["error"]
    plain = call("daily_practice", **day)["saved"]
    assert "not a daily" in call_failing("daily_outlook", saved=plain)["error"]
    damaged = json.dumps(json.loads(rewound()["saved"]) | {"plan": "zz"})
    assert "do not fit" in call_failing("daily_outlook", saved=damaged)["error"]
