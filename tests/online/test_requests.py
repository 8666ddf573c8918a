"""Requests that may be repeated, play over plain HTTP, and what each person is told."""

import asyncio
from itertools import count

import pytest

from stonetable.online import limits, polling, tokens
from stonetable.online.db import store
from stonetable.online.hub import Hub


def test_a_repeated_invitation_gets_the_same_room_and_a_new_one_another(site):
    request = {"game": "coterie", "variant": "classic", "name": "", "claim": tokens.fresh()}
    host = site.ask("invite", **request)
    site.join(host)
    assert site.ask("invite", **request) == host
    assert site.ask("look", **host)["status"] != "inviting"
    assert site.ask("invite", **{**request, "claim": tokens.fresh()})["room"] != host["room"]
    assert "32 hexadecimal" in site.post("invite", **{**request, "claim": "1"}).json()["error"]


def test_a_poll_carries_a_message_and_leaves_out_a_frame_that_was_seen(site):
    seats = site.seats()
    socket = site.sit(seats[0])
    move = {"do": "move", **socket.moves()[0]}
    assert site.ask("poll", **seats[0], seen=0)["frame"] == socket.frame
    updates = [site.ask("poll", **seats[0], seen=0, message=move) for _ in range(2)]
    assert [update["answer"]["verdict"] for update in updates] == ["done", "already"]
    assert "frame" not in site.ask("poll", **seats[0], seen=updates[0]["standing"]["version"])
    watcher = {"room": seats[0]["room"], "token": None, "seen": 0}
    for request in ({**watcher, "message": move}, {**seats[0], "seen": 0, "message": {}}):
        assert site.ask("poll", **request)["answer"]["verdict"] == "refused"
    assert site.post("poll", **{**watcher, "room": tokens.fresh()}).status_code == 404


def test_a_polling_player_is_present_between_polls_and_away_after_the_last(site, monkeypatch):
    seats, load, reads = site.seats(), Hub.load, count()

    async def second_read_is_slow(hub, room):
        await asyncio.sleep(0.2 * (next(reads) == 1))
        return await load(hub, room)

    monkeypatch.setattr(Hub, "load", second_read_is_slow)
    monkeypatch.setattr(polling, "PRESENT_SECONDS", 60)
    site.ask("poll", **seats[0], seen=0, stay=True)
    friend = site.sit(seats[1])
    assert friend.latest["present"] == [True, True]
    other = site.seats()
    monkeypatch.setattr(polling, "PRESENT_SECONDS", 0.05)
    site.ask("poll", **other[0], seen=0, stay=True)
    site.sit(other[1]).until(present=[True, False])


def test_polled_messages_are_limited(site, monkeypatch):
    monkeypatch.setattr(polling, "_messages", limits.RateLimiter("messages", 1, 60, "Too many."))
    request = {**site.seats()[0], "seen": 0, "message": {"do": "look", "seen": 0}}
    assert [site.post("poll", **request).status_code for _ in range(2)] == [200, 429]


def test_versions_replay_no_game(site, monkeypatch):
    seat = site.seats()[0]
    version = site.ask("look", **seat)["version"]
    monkeypatch.setattr(store, "replay", None)
    assert site.ask("versions", rooms=[seat["room"], tokens.fresh(), "x"]) == [version, None, None]
    assert site.post("versions", rooms=["x"] * (limits.SEATS_LISTED + 1)).status_code == 400


@pytest.mark.parametrize("asker", [0, 1])
def test_only_a_declined_rematch_is_reported_and_it_can_be_offered_again(site, asker):
    seats = site.seats()
    seats = [seats[asker], seats[1 - asker]]
    first, second = map(site.sit, seats)

    def after(player, wanted):
        player.do("rematch", round=1, wanted=wanted)
        states = [site.ask("look", **seat) for seat in seats]
        return ["declined" if state.get("declined") else state["rematch"] for state in states]

    first.do("resign", round=1)
    assert after(first, True) == ["offered", "asked"]
    assert after(first, False) == ["none", "none"]
    after(first, True)
    assert after(second, False) == after(second, False) == ["declined", "none"]
    assert after(second, True) == ["asked", "offered"]


def test_a_watcher_is_told_who_won_and_each_rounds_record_keeps_its_colours(site):
    host = site.invite()
    players = [site.sit(host), site.sit(site.join(host))]
    for round in (1, 2):
        players[0].do("resign", round=round)
        ending = site.watch(host).frame["ending"]
        assert (ending["headline"], ending["winner"]) == ("Guest wins", "garnet")
        for player in players:
            player.do("rematch", round=round, wanted=True)
    for round in (1, 2):
        own = site.ask("record", **host, round=round)
        watched = site.ask("record", room=host["room"], token=None, round=round)
        assert watched["jade"] == own["jade"] == own["seat"]
        assert watched["verdict"] == "Host resigns, so Guest wins."
        assert own["verdict"] == "You resign, so Guest wins."
