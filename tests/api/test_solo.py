import base64
import json
from itertools import chain
from pathlib import Path

import pytest

import stonetable
from stonetable.api.sessions.session import Session
from tests.api.calls import call, call_failing
from tests.positions import at_random, coterie


def start(game="coterie", opponent="rival", seat=0):
    return call("start", game=game, variant="classic", opponent=opponent, seat=seat, seed=5)


def play_any(response):
    move = Session.read(response["saved"]).position.legal_moves[0]
    return call("play", saved=response["saved"], ply=response["frame"]["ply"], move=move)


def test_undo_returns_to_my_turn_whether_or_not_the_opponent_has_answered():
    first = start()
    waiting = play_any(first)
    answered = call("reply", saved=waiting["saved"])
    assert [each["frame"]["phase"] for each in (waiting, answered)] == ["theirs", "yours"]
    assert call("undo", saved=waiting["saved"]) == call("undo", saved=answered["saved"])
    assert call("undo", saved=waiting["saved"])["frame"] == first["frame"]


def test_the_opponents_first_move_cannot_be_undone():
    opened = call("reply", saved=start(seat=1)["saved"])
    assert (opened["frame"]["ply"], opened["can_undo"]) == (1, False)
    assert "no move to take back" in call_failing("undo", saved=opened["saved"])["error"]


def test_a_move_out_of_turn_or_for_another_ply_is_rejected():
    saved = play_any(start())["saved"]
    move = Session.read(saved).position.legal_moves[0]
    assert "Rival's turn" in call_failing("play", saved=saved, ply=1, move=move)["error"]
    assert "moved on" in call_failing("play", saved=saved, ply=0, move=move)["error"]


def test_the_default_seat_is_the_second_in_coterie_and_random_in_bulwark():
    def seats(game):
        request = {"game": game, "variant": "classic", "opponent": None, "seat": None}
        return {
            Session.read(call("start", **request, seed=seed)["saved"]).seat for seed in range(12)
        }

    assert (seats("coterie"), seats("bulwark")) == ({1}, {0, 1})


def test_a_rematch_swaps_seats_and_deals_again():
    first = start()
    old, new = (
        Session.read(first["saved"]),
        Session.read(call("rematch", saved=first["saved"])["saved"]),
    )
    assert (old.seat, new.seat, new.opponent.name) == (0, 1, "rival")
    assert new.position != old.position


def test_neither_hand_is_sent_while_two_people_pass_the_device():
    hidden = start("bulwark", opponent=None)
    assert hidden["frame"]["phase"] == "curtain"
    assert (hidden["frame"]["scene"]["hand"], hidden["frame"]["scene"]["aims"]) == ([], {})
    shown = call("reveal", saved=hidden["saved"])
    assert shown["frame"]["scene"]["hand"] == list(Session.read(shown["saved"]).position.hands[0])
    assert play_any(shown)["frame"]["phase"] == "curtain"


def test_a_downloaded_record_opens_against_the_same_opponent():
    response = play_any(start("bulwark", "warden"))
    text = call("download", saved=response["saved"])["text"]
    opened = Session.read(
        call("open", base64=base64.b64encode(text.encode("utf-16")).decode())["saved"]
    )
    assert (opened.position, opened.opponent.name, opened.seat) == (
        stonetable.loads(text),
        "warden",
        0,
    )


def test_a_tile_keeps_its_id_and_mirrored_sigil_all_game():
    seen = {}
    for position in at_random("coterie", seed=3).history():
        scene = Session(position, None, 0, 0).frame()["scene"]
        tiles = [*scene["board"].values(), *filter(None, chain(*scene["hands"].values()))]
        assert sorted(tile["id"] for tile in tiles) == list(range(16))
        for tile in tiles:
            assert seen.setdefault(tile["id"], tile["sigil"]) == tile["sigil"]
    assert all(len(row) == 7 and row == row[::-1] for sigil in seen.values() for row in sigil)


def test_a_cascade_is_described_wave_by_wave():
    frame = Session(coterie("0201@b1", "0000@d4", "0001@c1", "0100@a1"), None, 0, 0).frame()
    assert (
        frame["told"] == "Garnet places a tile on a1. It takes b1 by a coterie. Then b1 takes c1."
    )
    assert frame["scene"]["last"]["waves"][0] == [
        {"cell": "b1", "coterie": True, "by": ["a1"], "notches": [0, 2, 0, 1], "worn": [0, 1, 0, 0]}
    ]


def test_a_saved_game_of_format_1_opens_whole():
    saved = (Path(__file__).parents[1] / "frozen" / "sitting-1.json").read_text()
    session = Session.read(saved)
    assert (session.opponent.name, session.seat, session.seed) == ("warden", 1, 77)
    assert session.position.record() == json.loads(saved)["record"]


@pytest.mark.parametrize("saved", ["", "null", '{"format": 1, "rec', '{"format": 2}'])
def test_a_save_that_cannot_be_read_is_reported_as_unreadable(saved):
    assert call_failing("look", saved=saved)["kind"] == "unreadable"
