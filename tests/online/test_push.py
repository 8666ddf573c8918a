"""Web Push. Messages go only to a mock on loopback: real services appear only as text in a rule."""

import logging
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

import stonetable
from stonetable.core.errors import StonetableError
from stonetable.online import limits, tokens
from stonetable.online.db.database import open_database
from stonetable.online.db.schema import SUBSCRIPTIONS
from stonetable.online.db.store import Store
from stonetable.online.push.messages import event_between, push_message
from stonetable.online.push.services import KNOWN_SERVICES, is_allowed, read_service
from stonetable.online.room import GUEST, HOST
from tests.online.hosting import TIMEOUT, Site, hosting
from tests.online.push_service import PushService, encode
from tests.online.rooms import advance, opened, playing
from tools.serving import Server


@pytest.fixture(scope="module")
def service():
    with PushService() as service:
        yield service


@pytest.fixture(scope="module")
def database(new_sqlite):
    return new_sqlite()


@pytest.fixture(scope="module")
def site(database, service):
    with hosting(database, push_services=[service.origin]) as site:
        yield site


def stored_endpoints(database, seat):
    with closing(Store(open_database(database))) as store, store.engine.connect() as connection:
        rows = connection.execute(SUBSCRIPTIONS.select().filter_by(room=seat["room"]))
        return {row.endpoint for row in rows}


def wait_until(condition):
    deadline = time.monotonic() + TIMEOUT
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/dX:APA91b-_c",
        "https://fcm.googleapis.com/wp/dX",
        "https://jmt17.google.com/fcm/send/dX",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAA-_=",
        "https://web.push.apple.com/QF8w",
        "https://wns2-par02p.notify.windows.com/w/?token=BQYA%2bAA%3d",
    ],
)
def test_the_rule_allows_the_browsers_own_services(endpoint):
    assert is_allowed(endpoint, KNOWN_SERVICES)
    assert not is_allowed(endpoint.replace("https", "http"), KNOWN_SERVICES)


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "https://example.org/a",
        "https://127.0.0.1/a",
        "https://[::1]/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://xfcm.googleapis.com/a",
        "https://storage.googleapis.com/a",
        "https://notpush.apple.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://example.org\\@fcm.googleapis.com/a",
        "https://example.org/.push.apple.com/a",
        "https://example.org?.push.apple.com/a",
        "https://example.org#.push.apple.com/a",
        "https://example.org%2f.push.apple.com/a",
        "https://fcm.googleapis.com/a\r\nHost: example.org",
        "https://fcm.googleapis.com/a\n",
        " https://fcm.googleapis.com/a",
        "file://fcm.googleapis.com/a",
    ],
)
def test_the_rule_refuses_every_other_address(endpoint):
    assert not is_allowed(endpoint, KNOWN_SERVICES)


def test_a_service_that_the_host_names_is_allowed_at_that_origin_alone():
    services = [read_service(" HTTPS://push.example.org:443/")]
    assert is_allowed("https://push.example.org/a", services)
    for origin in ("http://push.example.org", "https://push.example.org:8", "https://example.org"):
        assert not is_allowed(f"{origin}/a", services)
    for text in ("push.example.org", "https://*", "https://push.example.org/send", ""):
        with pytest.raises(StonetableError, match="scheme and host"):
            read_service(text)


def test_each_action_tells_the_other_player_what_happened():
    room, told = opened(), []
    for action in [
        lambda it: it.joined(tokens.invitation("host"), "guest", "Bo"),
        lambda it: advance(it),
        lambda it: it.renamed(GUEST, "Cy"),
        lambda it: it.asked_take_back(HOST, 1, 1, 0, True),
        lambda it: it.asked_take_back(HOST, 1, 1, 0, False),
        lambda it: it.asked_take_back(HOST, 1, 1, 0, True),
        lambda it: it.answered_take_back(GUEST, 1, 1, 0, False),
        lambda it: advance(it),
        lambda it: it.asked_take_back(GUEST, 1, 2, 0, True),
        lambda it: it.answered_take_back(HOST, 1, 2, 0, True),
        lambda it: it.resigned(GUEST, 1),
        lambda it: it.rematched(GUEST, 1, True),
        lambda it: it.rematched(HOST, 1, False),
        lambda it: it.rematched(HOST, 1, True),
        lambda it: it.rematched(GUEST, 1, True),
        lambda it: it.called_off(HOST, 2),
    ]:
        old, room = room, action(room)
        if event := event_between(old, room):
            message = push_message(room, event)
            told.append((event.recipient, message["badge"], message["title"], message["body"]))
    assert told == [
        (HOST, True, "Your move in Coterie", "Bo has sat down."),
        (GUEST, True, "Your move in Coterie", "Ann has moved."),
        (GUEST, True, "Your move in Coterie", "Ann asks to take a move back."),
        (GUEST, True, "Your move in Coterie", "Ann asks to take a move back."),
        (HOST, False, "Coterie", "Cy says that your move stands."),
        (HOST, True, "Your move in Coterie", "Cy has moved."),
        (HOST, True, "Your move in Coterie", "Cy asks to take a move back."),
        (GUEST, True, "Your move in Coterie", "Ann has let you take your move back."),
        (HOST, True, "You won at Coterie", "Cy resigns, so you win."),
        (HOST, True, "Coterie", "Cy offers a rematch."),
        (GUEST, True, "Coterie", "Ann has declined a rematch."),
        (GUEST, True, "Coterie", "Ann offers a rematch."),
        (HOST, False, "Coterie", "Cy has accepted the rematch."),
        (GUEST, True, "Coterie", "Ann has called the game off."),
    ]


@pytest.mark.parametrize("game", ["coterie", "bulwark"])
def test_no_message_of_a_whole_game_names_a_piece_and_the_last_gives_the_result(game):
    room = playing(game)
    (hands,) = room.position.record()["deal"].values()
    pieces = {piece for hand in hands for piece in hand}
    while not room.position.over:
        mover = room.person_at(room.position.to_move)
        old, room = room, advance(room)
        event = event_between(old, room)
        message = push_message(room, event)
        assert event.recipient == 1 - mover
        assert not [
            piece for piece in pieces if piece in (message["title"] + message["body"]).lower()
        ]
    winner = stonetable.from_record(room.position.record()).outcome().winner
    result = {None: "A draw", room.seat(1 - mover): "You won", room.seat(mover): "You lost"}[winner]
    assert (message["event"], message["title"]) == ("ended", f"{result} at {game.title()}")


def play_with_the_friend_away_and_then_present(here, there, service):
    """The first player uses `here` and the second `there`. They share a database."""
    seats = here.seats("bulwark")
    mine, theirs = (service.browser().subscribe(there, seat) for seat in seats)
    first = here.sit(seats[0])
    move = first.moves()[0]
    assert first.do("move", **move)["verdict"] == "done"
    for site in (here, there):
        repeat = site.ask("poll", **seats[0], seen=0, message={"do": "move", **move})
        assert repeat["answer"]["verdict"] == "already"
    message = theirs.receive()
    assert message == {
        "room": seats[0]["room"],
        "version": 3,
        "event": "moved",
        "badge": True,
        "title": "Your move in Bulwark",
        "body": f"{first.latest['standing']['names'][0]} has moved.",
    }
    assert int(theirs.headers["TTL"]) == 7 * 24 * 3600
    assert seats[0]["room"] not in str(theirs.headers)

    second = there.sit(seats[1])
    second.until(present=[True, True])
    second.play()
    first.until(status="yours")
    first.play()
    second.until(ply=3)
    second.do("look", seen=0, away=True)
    first.until(present=[True, False])
    first.do("resign", round=1)
    # A second message about any of the three moves would have come before this one.
    assert theirs.receive()["event"] == "ended"
    assert mine.posts.empty()
    assert theirs.posts.empty()


def test_a_move_reaches_an_absent_player_once_on_sqlite(site, service):
    play_with_the_friend_away_and_then_present(site, site, service)


def test_a_move_reaches_an_absent_player_once_on_two_servers(new_postgres, service):
    database, option = new_postgres(), ["--push-service", service.origin]
    with (
        Server(database, *option) as one,
        Server(database, *option) as other,
        Site(one.address) as here,
        Site(other.address) as there,
        ThreadPoolExecutor() as threads,
    ):
        keys = threads.map(lambda site: site.ask("push_key")["key"], [here, there])
        assert len(set(keys)) == 1
        play_with_the_friend_away_and_then_present(here, there, service)

        # The server that seats a guest has no connection to the room, and must ask who is there.
        present, absent = here.invite(), here.invite()
        browser = service.browser().subscribe(here, present, absent)
        here.sit(present)
        for host in (present, absent):
            there.join(host)
        assert browser.receive()["room"] == absent["room"]
        assert browser.posts.empty()


def test_a_tab_that_connects_while_hidden_counts_as_away(site, service):
    host = site.invite()
    browser = service.browser().subscribe(site, host)
    site.sit({**host, "away": True})
    site.join(host, "Bo")
    assert browser.receive()["body"] == "Bo has sat down."


def test_the_key_and_the_subscriptions_outlast_a_restart(new_database, service):
    database = new_database()
    with hosting(database, push_services=[service.origin]) as site:
        host = site.invite()
        browser = service.browser().subscribe(site, host).subscribe(site, host)
    with hosting(database, push_services=[service.origin]) as site:
        site.join(host)
        assert browser.receive()["event"] == "joined"
    assert browser.posts.empty()


def test_a_service_that_is_no_longer_named_is_sent_nothing(new_sqlite, service):
    database = new_sqlite()
    with PushService() as dropped:
        with hosting(database, push_services=[dropped.origin, service.origin]) as site:
            host = site.invite()
            silent, told = (each.browser().subscribe(site, host) for each in (dropped, service))
        with hosting(database, push_services=[service.origin]) as site:
            site.sit(site.join(host)).do("resign", round=1)
            assert {told.receive()["event"] for _ in range(2)} == {"joined", "ended"}
        assert silent.posts.empty()


def test_play_goes_on_while_the_service_does_not_answer(site, service):
    seats = site.seats()
    stalled = service.browser().subscribe(site, seats[1])
    stalled.answering.clear()
    first = site.sit(seats[0])
    first.play()
    stalled.receive()
    site.sit(seats[1]).play()
    first.until(ply=2)


@pytest.mark.parametrize("status", [404, 410])
def test_a_dead_subscription_is_dropped_from_every_room(site, service, database, status):
    host, other = site.invite(), site.invite()
    service.browser(status).subscribe(site, host, other)
    alive = service.browser().subscribe(site, other)
    site.join(host)
    wait_until(lambda: not stored_endpoints(database, host))
    assert stored_endpoints(database, other) == {alive.subscription["endpoint"]}


@pytest.mark.parametrize("status", [302, 307, 429, 500])
def test_a_failure_is_logged_and_the_subscription_kept_and_no_redirect_is_followed(
    site, service, database, caplog, status
):
    host, elsewhere = site.invite(), service.browser()
    browser = service.browser(status, {"Location": elsewhere.subscription["endpoint"]})
    browser.subscribe(site, host)
    with caplog.at_level(logging.WARNING, "stonetable"):
        site.join(host)
        wait_until(lambda: f"status {status}" in caplog.text)
    assert "/send/" not in caplog.text
    assert elsewhere.posts.empty()
    assert stored_endpoints(database, host) == {browser.subscription["endpoint"]}


def test_a_bad_subscription_is_refused_with_its_cause_and_not_stored(site, service, database):
    host, good = site.invite(), service.browser().subscription
    with PushService() as unnamed:
        for change, cause in [
            (unnamed.browser().subscription, "--push-service"),
            ({"endpoint": good["endpoint"] + "a" * 2000}, "2,000 characters"),
            ({"p256dh": encode(b"\4" + bytes(64))}, "P-256"),
            ({"p256dh": "é\ud800"}, "P-256"),
            ({"p256dh": good["p256dh"] + "\0"}, "P-256"),
            ({"auth": encode(bytes(15))}, "16 bytes"),
            ({"site": "a b"}, "host name"),
        ]:
            response = site.post("subscribe", seats=[host], **good | change)
            assert (response.status_code, cause in response.text) == (400, True)
    strangers = [host | {"token": tokens.fresh()}, host | {"room": "\0"}]
    assert site.ask("subscribe", seats=strangers, **good) == [False, False]
    assert stored_endpoints(database, host) == set()


def test_a_seat_keeps_its_newest_browsers_and_one_can_leave(site, service, database):
    host = site.invite()
    browsers = [service.browser().subscribe(site, host) for _ in range(7)]
    endpoints = [browser.subscription["endpoint"] for browser in browsers]
    assert stored_endpoints(database, host) == set(endpoints[2:])
    site.ask("unsubscribe", endpoint=endpoints[2])
    assert stored_endpoints(database, host) == set(endpoints[3:])


def test_the_cleanup_drops_the_subscriptions_of_a_withdrawn_invitation(new_database, service):
    database = new_database()
    with hosting(database, push_services=[service.origin]) as site:
        withdrawn, waiting = site.invite(), site.invite()
        service.browser().subscribe(site, withdrawn, waiting)
        site.ask("withdraw", **withdrawn)
    with hosting(database):
        wait_until(lambda: not stored_endpoints(database, withdrawn))
    assert stored_endpoints(database, waiting)


def test_a_friend_who_offers_again_and_again_reaches_a_limit(new_sqlite, service, monkeypatch):
    monkeypatch.setattr(limits, "PUSHES_AN_HOUR", 2)
    with hosting(new_sqlite(), push_services=[service.origin]) as site:
        seats, other = site.seats(), site.invite()
        browser = service.browser().subscribe(site, seats[1], other)
        first = site.sit(seats[0])
        first.do("resign", round=1)
        for wanted in [True, False] * 3:
            first.do("rematch", round=1, wanted=wanted)
        site.join(other)
        events = sorted(browser.receive()["event"] for _ in range(3))
    assert (events, browser.posts.empty()) == (["ended", "joined", "rematch_offered"], True)
