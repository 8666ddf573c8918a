"""Inviting, playing and finishing, on both kinds of database."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import stonetable
from stonetable.games import GAMES
from stonetable.online import tokens
from tests.online.hosting import invitation, moves_in


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_is_played_and_recorded(site, game):
    seats = site.seats(game)
    players, watcher = [site.sit(seat) for seat in seats], site.watch(seats[0])
    ply = 0
    while not players[ply & 1].frame["ending"]:
        assert "Finish the game first" in site.post("record", **seats[0], round=1).text
        players[ply & 1].play()
        ply += 1
        players[ply & 1].until(ply=ply)
        watcher.until(ply=ply)
        assert moves_in(players[~ply & 1].frame) == moves_in(watcher.frame) == []

    download = site.ask("record", **seats[1], round=1)
    record = json.loads(download["file"]["text"])
    end = stonetable.from_record(record)
    assert (len(end.moves), end.over, download["seat"]) == (ply, True, 1)
    assert record["names"] == players[0].latest["standing"]["names"]
    status = {0: "won", 1: "lost", None: "drawn"}[end.outcome().winner]
    assert players[0].latest["standing"]["status"] == status
    watched = site.ask("record", room=seats[0]["room"], token=None, round=1)
    assert (watched["file"], watched["seat"]) == (download["file"], None)


def test_an_invitation_seats_one_person_and_peeking_does_not_accept_it(site):
    host = site.invite(name="Ann")
    waiting = site.sit(host)
    assert waiting.latest["invitation"] == invitation(host)["invitation"]
    assert waiting.frame is None
    assert "invitation" not in site.watch(host).latest
    assert "when your friend sits" in waiting.do("resign", round=1)["why"]
    for _ in range(2):
        assert site.ask("peek", **invitation(host))["names"] == ["Ann", ""]

    request = {**invitation(host), "name": "Bo", "claim": tokens.fresh()}
    guest = site.ask("join", **request)
    assert "invitation" not in waiting.until(names=["Ann", "Bo"])
    assert site.ask("join", **request) == guest != host
    late = site.post("join", **request | {"claim": tokens.fresh()})
    assert "both seats are taken" in late.json()["error"]


def test_room_ids_tokens_and_invitations_are_not_interchangeable(site):
    host, other = site.invite(), site.invite()
    room, invite = invitation(host).values()
    for wrong in (room, invite, other["token"], tokens.digest(host["token"]), ""):
        assert "cut short" in site.sit({"room": room, "token": wrong}).latest["error"]
        assert site.post("withdraw", room=room, token=wrong).status_code == 400
    for wrong in (room, host["token"], invitation(other)["invitation"], invite[:-1]):
        refused = site.post("join", room=room, invitation=wrong, name="", claim=tokens.fresh())
        assert "not the whole invitation" in refused.json()["error"]


def test_an_invitation_can_be_withdrawn_until_it_is_accepted(site):
    host = site.invite()
    waiting = site.sit(host)
    # Concurrent requests, as from a double click.
    with ThreadPoolExecutor() as threads:
        assert [*threads.map(lambda _: site.ask("withdraw", **host), range(3))] == [None] * 3
    assert site.ask("withdraw", **host) is None
    assert waiting.close_message()["retry"] is False
    assert site.post("peek", **invitation(host)).status_code == 404
    assert "or resign instead" in site.post("withdraw", **site.seats()[0]).text


def test_a_strike_sent_twice_and_then_a_stale_one_place_one_crystal(site):
    first = site.sit(site.seats("bulwark")[0])
    strike, *_, stale = first.moves()
    replies = []
    for move in (strike, strike, stale):
        first.do("move", **move)
        replies.append(first.latest)
    assert [reply["answer"]["verdict"] for reply in replies] == ["done", "already", "refused"]
    assert "moved on" in replies[2]["answer"]["why"]
    assert replies[0]["frame"] == replies[1]["frame"] == replies[2]["frame"]
    scene = replies[2]["frame"]["scene"]
    assert (len(scene["board"]), len(scene["hand"]), len(scene["reserves"]["jade"])) == (1, 3, 12)


def test_only_the_player_to_move_may_move_and_only_legally(site):
    seats = site.seats()
    first, second, watcher = *map(site.sit, seats), site.watch(seats[0])
    move = first.moves()[0]
    for client, change, cause in [
        (second, {}, "not your turn"),
        (watcher, {}, "You are watching"),
        (first, {"ply": 2}, "moved on"),
        (first, {"ply": -2}, "moved on"),
        (first, {"round": 2}, "another game"),
        (first, {"move": "e4"}, "A move is a tile"),
        (first, {"ply": "0"}, "message.ply must be a whole number"),
    ]:
        assert cause in client.do("move", **move | change)["why"]
        assert client.latest["frame"]["ply"] == 0


def test_a_missed_push_is_sent_again_on_request(site):
    first, second = map(site.sit, site.seats())
    seen = second.latest["standing"]["version"]
    second.do("look", seen=seen)
    assert "frame" not in second.latest
    first.play()
    second.until(ply=1)
    second.do("look", seen=seen)
    assert second.latest["frame"]["ply"] == 1


def test_each_sees_whether_the_other_is_connected(site):
    seats = site.seats()
    first = site.sit(seats[0])
    assert first.latest["present"] == [True, False]
    tabs = [site.sit(seats[1]), site.sit(seats[1])]
    assert "frame" not in first.until(present=[True, True])
    tabs[0].socket.close()
    first.do("look", seen=0)
    assert first.latest["present"] == [True, True]
    tabs[1].socket.close()
    first.until(present=[True, False])


def test_a_rematch_takes_both_players_and_swaps_their_seats(site):
    seats = site.seats("bulwark")
    first, second = map(site.sit, seats)
    assert "Finish this game" in first.do("rematch", round=1, wanted=True)["why"]
    assert [first.do("resign", round=1)["verdict"] for _ in range(2)] == ["done", "already"]
    assert "The game is over" in second.do("resign", round=1)["why"]
    assert second.frame["ending"]["headline"] == "Victory"

    first.do("rematch", round=1, wanted=True)
    second.until(rematch="asked")
    second.do("rematch", round=1, wanted=False)
    first.until(rematch="none")
    for player in (first, first, second):
        assert player.latest["standing"]["round"] == 1
        player.do("rematch", round=1, wanted=True)
    assert second.do("rematch", round=1, wanted=True)["verdict"] == "already"
    first.until(round=2, status="theirs", rematch="none")
    second.play()

    download = site.ask("record", **seats[0], round=1)
    assert (json.loads(download["file"]["text"])["resigned"], download["seat"]) == (0, 0)
    assert site.post("record", **seats[0], round=2).status_code == 400


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        ("<b>'); DROP--", "<b>'); DROP--"),
        ("a\0b\ud800\u202e\n 👩‍🎨", "ab 👩‍🎨"),
        ("x" * 24, "x" * 24),
        (" ", "Friend"),
        ("\u200b \u2060", "Friend"),
    ],
)
def test_a_name_is_one_line_of_text(site, given, shown):
    seats = site.seats()
    site.sit(seats[0]).do("rename", name=given)
    assert site.sit(seats[1]).frame["players"]["garnet"]["name"] == shown


def test_an_invalid_name_is_rejected_and_leaves_the_invitation_open(site):
    host = site.invite()
    for name, cause in [("x" * 25, "the limit is 24"), ("YO\u200bU", "Choose another name")]:
        assert cause in site.post("join", **invitation(host), name=name, claim=tokens.fresh()).text
    assert site.ask("look", **host)["status"] == "inviting"


def test_the_survey_route_says_whose_turn_it_is(site):
    waiting, seats = site.invite(), site.seats()
    unknown = [waiting | {"token": "wrong"}, waiting | {"room": "\0"}]
    found = site.ask("survey", seats=[waiting, *seats, *unknown])
    assert [each and each["status"] for each in found] == [
        "inviting",
        "yours",
        "theirs",
        None,
        None,
    ]
