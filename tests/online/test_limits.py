import asyncio
import json
import time
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosedError

from stonetable.online import limits
from stonetable.online.db.database import open_database
from stonetable.online.db.schema import ROOMS
from stonetable.online.db.store import Store
from tests.online.hosting import TIMEOUT, hosting


@pytest.fixture(scope="module")
def site(new_sqlite):
    with hosting(new_sqlite()) as site:
        yield site


def test_a_rate_limit_is_per_key_and_resets_after_its_window():
    now = 0
    limiter = limits.RateLimiter("messages", 2, 60, "Too many.", lambda: now)
    for key in "aab":
        limiter.hit(key)
    now = 59
    with pytest.raises(limits.TooManyError):
        limiter.hit("a")
    now = 60
    limiter.hit("a")


def test_a_room_holds_its_place_until_it_has_been_idle_for_a_while():
    now = 0
    capacity = limits.Capacity(2, lambda: now)
    for room in "ab":
        capacity.check()
        capacity.touch(room)
    now = limits.ACTIVE_SECONDS - 1
    capacity.touch("a")
    with pytest.raises(limits.TooManyError):
        capacity.check()
    now += 1
    capacity.check()
    capacity.touch("c")
    with pytest.raises(limits.TooManyError):
        capacity.check()


def test_a_full_server_refuses_a_new_room_and_lets_its_games_go_on(new_sqlite):
    database = new_sqlite()
    with hosting(database) as site:
        seats = site.seats()
    with hosting(database, max_rooms=2) as site:
        site.sit(seats[0]).play()
        invited = site.invite()
        refused = site.post("invite", game="coterie", variant="even", name="")
        assert (refused.status_code, "limit is 2 " in refused.json()["error"]) == (429, True)
        site.join(invited)
        site.sit(seats[1]).play()


def test_new_games_are_limited_per_address(new_sqlite):
    with hosting(new_sqlite(), new_games=2) as site:
        request = {"game": "coterie", "variant": "even", "name": ""}
        senders = ["2001:db8::1", "2001:db8::2", "2001:db8::3", "2001:db8:1::1"]
        senders += ["192.0.2.1", "::ffff:192.0.2.1", "192.0.2.1", "::ffff:192.0.2.2"]
        responses = [site.post("invite", {"X-Forwarded-For": each}, **request) for each in senders]
        assert [response.status_code for response in responses] == [200, 200, 429, 200] * 2
        assert "the limit is 2 an hour" in responses[2].json()["error"]


def test_a_rematch_counts_once_however_often_it_is_offered_or_accepted(new_sqlite):
    with hosting(new_sqlite(), new_games=3) as site:
        first, second = map(site.sit, site.seats())
        verdicts = []
        for round in (1, 2, 3):
            first.do("resign", round=round)
            for wanted in (True, False, True, True):
                assert first.do("rematch", round=round, wanted=wanted)["verdict"] != "refused"
            verdicts += [second.do("rematch", round=round, wanted=True)["verdict"] for _ in "ab"]
        assert verdicts == ["done", "already", "done", "already", "refused", "refused"]
        assert "3 an hour" in second.latest["answer"]["why"]


def test_the_watcher_limit_does_not_keep_out_players(site, monkeypatch):
    monkeypatch.setattr(limits, "WATCHERS", 3)
    seats = site.seats()
    watchers = [site.watch(seats[0]) for _ in range(limits.WATCHERS + 1)]
    assert "3 may watch" in watchers.pop().latest["error"]
    site.sit(seats[0]).play()
    for watcher in watchers:
        watcher.until(ply=1)
        watcher.socket.close()
    # The server frees a place a moment after its socket closes.
    deadline = time.monotonic() + TIMEOUT
    while "frame" not in site.watch(seats[0]).latest:
        assert time.monotonic() < deadline


def test_connections_per_seat_are_limited(site, monkeypatch):
    monkeypatch.setattr(limits, "TABS", 2)
    seat = site.seats()[0]
    assert ["error" in site.sit(seat).latest for _ in range(3)] == [False, False, True]


def test_too_many_messages_close_the_connection(site, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_A_MINUTE", 3)
    first = site.sit(site.seats()[0])
    for _ in range(4):
        first.send(do="look", seen=0)
    assert "the limit is 3 a minute" in first.close_message()["error"]


def test_oversized_requests_and_messages_are_rejected(site):
    seat = site.seats()[0]
    assert "the limit is 100" in site.post("survey", seats=[seat] * 101).text
    assert "50 kB" in site.post("look", **seat, padding=" " * limits.MESSAGE_BYTES).text
    first = site.sit(seat)
    assert "50 kB" in first.do("rename", name=" " * limits.MESSAGE_BYTES)["why"]
    with pytest.raises(ConnectionClosedError, match="too big"):
        first.do("rename", name=" " * 3 * limits.MESSAGE_BYTES)


def test_every_message_is_acknowledged_even_if_malformed(site):
    first = site.sit(site.seats()[0])
    value = st.none() | st.booleans() | st.integers() | st.text(st.characters())
    fields = dict.fromkeys(["round", "ply", "move", "name", "wanted", "seen"], value)
    action = st.sampled_from(["look", "move", "resign", "rematch", "rename", "MOVE", ""])
    message = st.fixed_dictionaries({"do": action}, optional=fields).map(json.dumps)

    @settings(max_examples=150)
    @given(message | st.binary() | st.text())
    def send(text):
        first.socket.send(text)
        ack = first.ack()
        assert bool(ack["why"]) == (ack["verdict"] != "done")

    send()
    assert "message has no 'room'" in site.sit({}).latest["error"]


def test_abandoned_rooms_are_cleared_and_finished_games_kept(new_database):
    database = new_database()
    with hosting(database) as site, closing(Store(open_database(database))) as store:
        seats = [site.invite(), site.seats()[0], site.seats()[0], site.seats()[0]]
        site.sit(seats[2]).do("resign", round=1)
        with store.engine.begin() as connection:
            for seat, days in zip(seats, [91, 91, 9999, 89], strict=True):
                aged = {"changed_at": ROOMS.c.changed_at - days * 24 * 3600}
                connection.execute(ROOMS.update().filter_by(id=seat["room"]).values(aged))
        asyncio.run(store.clear_abandoned())
        assert [*map(bool, site.ask("survey", seats=seats))] == [False, False, True, True]
        assert "90 days" in site.sit(seats[0]).latest["error"]
