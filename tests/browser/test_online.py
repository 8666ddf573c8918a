"""Two people at different browsers, on the flat board."""

import json
import re
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

import stonetable
from tests.browser.access import NARROW, faults
from tests.online.hosting import TIMEOUT, Site, invitation
from tools.serving import Server

MARKUP = "<img src=x onerror=f()>"


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    return tmp_path_factory.mktemp("online") / "games.db"


@pytest.fixture(scope="module")
def server(database):
    with Server(f"sqlite:///{database}") as server:
        yield server


@pytest.fixture(scope="module")
def site(server):
    return server.address


@pytest.fixture
def lobby(site):
    with Site(site) as lobby:
        yield lobby


@pytest.fixture
def position_at(database):
    def look(player):
        with closing(sqlite3.connect(database)) as connection:
            room = player.page.url.rpartition("/")[2]
            (text,) = connection.execute("SELECT record FROM rooms WHERE id = ?", [room]).fetchone()
        return stonetable.loads(text)

    return look


def reaches(player, ply):
    expect(player.page.locator(f'.play[data-ply="{ply}"][data-settled="true"]')).to_be_attached()


def sit(player, seat):
    player.open(f"seat/{seat['room']}/{seat['token']}")
    reaches(player, 0)
    return player


def choose(player, item):
    player.press(player.button("Menu"))
    player.press(player.button(item))


def link(player, label):
    expect(player.page.get_by_label(label)).not_to_have_value("")
    return player.page.get_by_label(label).input_value()


def test_two_browsers_play_to_the_end_and_agree_a_rematch(new_player, position_at):
    game, variant = "coterie", "even"  # The workshop's test plays Bulwark to the end.
    host, guest = new_player(), new_player("phone")
    asked = []
    for player in (host, guest):
        player.page.on("request", lambda request: asked.append(request.url))
        player.page.on("websocket", lambda socket: asked.append(socket.url))
    host.open(f"new/{game}")
    host.press('[data-action="friend"]')
    host.page.get_by_label("Your name").fill(MARKUP)
    host.press(host.button("Make the invitation"))
    sent = link(host, "Invitation link")
    guest.page.goto(sent)
    expect(guest.page.locator(".greeting")).to_have_text(f"{MARKUP} has kept you a seat.")
    guest.page.get_by_label("Your name").fill("Guest")
    guest.press(guest.button("Take your seat"))
    for player in (host, guest):
        reaches(player, 0)
    expect(guest.page.locator(".player.garnet b")).to_have_text(MARKUP)
    expect(host.page.locator(".presence")).to_have_text("Guest is here")

    host_first = host.page.locator(".play").get_attribute("data-phase") == "yours"
    players = [host, guest] if host_first else [guest, host]
    position = position_at(host)
    assert position.variant == variant
    while not position.over:
        mover, move = players[position.to_move], position.legal_moves[0]
        reaches(mover, len(position.moves))
        mover.play(move)
        position = position.play(move)
    headlines = {None: ["A draw"] * 2, 0: ["Victory", "Defeat"], 1: ["Defeat", "Victory"]}
    for player, headline in zip(players, headlines[position.outcome().winner], strict=True):
        expect(player.page.locator(".ending h2")).to_have_text(headline)
    with guest.page.expect_download() as download:
        guest.press(guest.button("Download"))
    assert stonetable.load(download.value.path()) == position

    host.press(host.button("Rematch"))
    expect(guest.page.locator(".rematch-status")).to_have_text(f"{MARKUP} offers a rematch.")
    assert guest.page.locator("img").count() == 0
    guest.press(guest.button("Accept"))
    players[1].wait(0)
    guest.open("games")
    expect(guest.page.locator(".your-games li bdi")).to_have_text(MARKUP)
    expect(host.page.locator(".presence")).to_have_text("Guest is away")
    room, secret = sent.split("/")[-2:]
    secrets = [room, secret, json.loads(host.stored(f"seat.{room}"))["token"]]
    assert [url for url in asked if any(secret in url for secret in secrets)] == []


def test_both_go_on_without_reloading_when_the_server_is_killed(
    new_player, lobby, server, position_at
):
    first, second = (sit(new_player(), seat) for seat in lobby.seats())
    first.play(position_at(first).legal_moves[0])
    second.wait(1)
    move = position_at(second).legal_moves[0]
    server.kill()
    try:
        expect(second.page.locator(".commentary.error")).to_contain_text("reconnect")
        second.play(move)
        expect(second.page.locator(".commentary.error")).to_contain_text("Your move is kept")
        expect(first.page.locator(".commentary.error")).to_be_visible()
        choose(first, "Let others watch")
        link(first, "Link for watching")
    finally:
        server.start()
    # The link is requested again, since the server may have restarted with another --host.
    expect(first.page.locator(".shared-link .warning")).to_be_visible()
    first.press(first.button("Close"))
    first.wait(2)
    first.play(position_at(first).legal_moves[0])
    second.wait(3)
    assert position_at(first).moves[1] == move
    expect(second.page.locator(".commentary.error, .notice")).to_have_count(0)


def test_a_push_missed_while_the_tab_was_hidden_shows_on_return(new_player, lobby):
    seats, second, missed = lobby.seats(), new_player(), []
    hidden = False

    def intercept(page_side):
        def pass_on(text):
            update = json.loads(text)
            if hidden and "answer" not in update:
                missed.append(update["standing"]["ply"])
            else:
                page_side.send(text)

        page_side.connect_to_server().on_message(pass_on)

    second.page.route_web_socket("**/api/online/table", intercept)
    # Disable long timers, so that the heartbeat cannot fetch the move instead.
    second.page.add_init_script(
        """const start = setTimeout;
        window.setTimeout = (action, delay) => (delay >= 10_000 ? 0 : start(action, delay));"""
    )
    sit(second, seats[1])
    hidden = True
    lobby.sit(seats[0]).play()
    deadline = time.monotonic() + TIMEOUT
    while 1 not in missed:
        assert time.monotonic() < deadline
        expect(second.page.locator(".play")).to_have_attribute("data-ply", "0")
    hidden = False
    second.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(second.page.locator(".play")).to_have_attribute("data-ply", "1")


def test_watching_moving_a_seat_renaming_and_resigning(new_player, lobby):
    seats = lobby.seats("bulwark")
    player, other = sit(new_player("phone"), seats[0]), new_player()
    assert seats[0]["token"] not in player.page.url
    other.page.goto(player.page.url)
    expect(other.page.locator("h1")).to_have_text("No seat here")

    choose(player, "Let others watch")
    other.page.goto(link(player, "Link for watching"))
    player.press(player.button("Close"))
    reaches(other, 0)
    expect(other.page.locator("[data-piece]")).to_have_count(0)
    choose(player, "Change your name")
    player.page.get_by_label("Your name", exact=True).fill("You")
    player.press(player.button("Save"))
    expect(player.page.locator("dialog .warning")).to_contain_text("Choose another name")
    assert player.stored("name") is None
    player.page.get_by_label("Your name", exact=True).fill("Renamed")
    player.press(player.button("Save"))
    expect(other.page.locator(".scoreboard")).to_contain_text("Renamed")

    choose(player, "Move to another browser")
    other.page.goto(link(player, "Private link"))
    other.wait(0)
    expect(other.page.locator("[data-piece]")).to_have_count(3)
    choose(other, "Resign")
    other.press(other.page.get_by_label("Resign this game?").get_by_role("button", name="Resign"))
    expect(player.page.locator(".ending h2")).to_have_text("Defeat")
    player.press(player.button("Close"))
    player.press(player.button("Review"))
    expect(player.page).to_have_url(re.compile("review/bulwark/"))
    other.open(f"seat/{seats[1]['room']}/{seats[1]['token']}")
    expect(other.page.locator("h1")).to_have_text("One seat each")


def test_a_friends_new_name_leaves_a_half_made_move_alone(new_player, lobby):
    seats = lobby.seats("bulwark")
    player, friend = sit(new_player(), seats[0]), sit(new_player(), seats[1])
    player.press("[data-piece]")
    player.press(player.cell("c3"))
    choose(friend, "Change your name")
    friend.page.get_by_label("Your name", exact=True).fill("Renamed")
    friend.press(friend.button("Save"))
    expect(player.page.locator(".scoreboard")).to_contain_text("Renamed")
    player.press(".strike")
    reaches(friend, 1)


def test_the_home_screen_lists_whose_turn_it_is(new_player, lobby):
    player = new_player("phone")
    for seat in [lobby.invite(), lobby.seats()[1], lobby.seats("bulwark")[0]]:
        player.store(f"seat.{seat['room']}", json.dumps({"format": 1, "token": seat["token"]}))
    sample = json.loads((Path(__file__).parent.parent / "frozen" / "seats-1.json").read_text())
    player.store(*sample.popitem())
    player.open()
    friend = player.page.locator('[data-tile="friend"]')
    expect(friend).to_contain_text(["Their move", "Your move"])
    expect(friend.last).to_have_attribute("href", f"#/table/{seat['room']}")
    player.press(friend.first)
    states, words = player.page.locator(".your-games em"), ["Your move", "Their move", "Not joined"]
    expect(states).to_have_text([*words, "No longer on the server"])
    for name in ("Remove from this list", "Undo the removal"):
        player.press(player.button(name))
    player.page.reload()
    expect(states).to_have_text([*words, "No longer on the server"])
    player.press(player.button("Remove from this list"))
    player.page.reload()
    expect(states).to_have_text(words)
    player.press(player.button("Your move"))
    player.wait(0)


def test_a_seat_saved_by_a_newer_release_is_not_overwritten(new_player, lobby):
    player, seat, newer = new_player(), lobby.seats()[0], '{"format": 2}'
    player.store(f"seat.{seat['room']}", newer)
    sit(player, seat)
    expect(player.page.locator(".notice")).to_contain_text("could not be read")
    assert player.stored(f"seat.{seat['room']}") == newer


def test_a_seat_whose_response_was_lost_is_found_again(new_player, lobby):
    guest, request = new_player(), invitation(lobby.invite())
    guest.page.route("**/join", lambda route: route.fetch() and route.abort())
    guest.open("join/{room}/{invitation}".format(**request))
    guest.press(guest.button("Take your seat"))
    expect(guest.page.locator('[data-request="retrying"]')).to_be_visible()
    guest.page.unroute("**/join")
    guest.page.reload()
    reaches(guest, 0)

    late = new_player()
    late.open("join/{room}/{invitation}".format(**request))
    expect(late.page.locator("h1")).to_have_text("Both seats are taken")


def test_each_screen_works_with_a_screen_reader_and_a_narrow_window(new_player, lobby):
    player, host = new_player(**NARROW), lobby.invite(name="W" * 24)

    def check(shows):
        expect(player.page.locator(shows)).to_be_visible()
        assert faults(player.page) == []

    player.open("invite")
    check(".name-field")
    player.press(player.button("Make the invitation"))
    check(".shared-link .warning")
    player.open("join/{room}/{invitation}".format(**invitation(host)))
    check(".game-summary")
    player.press(player.button("Take your seat"))
    reaches(player, 0)
    rival = lobby.sit(host)
    rival.do("resign", round=1)
    rival.do("rematch", round=1, wanted=True)
    check('[data-rematch="asked"]')
    player.press(player.button("Accept"))
    expect(player.page.locator(".ending")).to_have_count(0)
    choose(player, "Earlier games")
    check(".earlier-game")
    expect(player.page.locator(".earlier-game")).to_contain_text("resigns, so you win")
    player.open("games")
    check('.your-games [data-state="inviting"]')


def test_the_endings_buttons_stay_put_and_a_declined_rematch_is_reported(new_player, lobby):
    seats = lobby.seats()
    player, rival = sit(new_player("phone"), seats[0]), lobby.sit(seats[1])
    rival.do("resign", round=1)

    def places(rematch):
        expect(player.page.locator(f'[data-rematch="{rematch}"]')).to_be_visible()
        return [
            button.bounding_box() for button in player.page.locator(".rematch-actions > *").all()
        ]

    before = places("none")
    assert len(before) == 3
    rival.do("rename", name="W" * 24)
    rival.do("rematch", round=1, wanted=True)
    assert places("asked") == before
    rival.do("rematch", round=1, wanted=False)
    assert places("none") == before
    player.double_press(player.page.locator(".rematch-actions .gold"))
    assert places("offered") == before
    rival.do("rematch", round=1, wanted=False)
    assert places("declined") == before
    assert len(player.games()) == 1


def test_a_watchers_review_has_the_names_and_colours_of_the_table(new_player, lobby):
    watcher, host = new_player(), lobby.invite()
    players = [lobby.sit(host), lobby.sit(lobby.join(host))]
    if lobby.ask("look", **host)["status"] == "yours":
        players[0].do("resign", round=1)
        for player in players:
            player.do("rematch", round=1, wanted=True)
    players[1].play()
    players[1].do("resign", round=players[1].frame["deal"])
    watcher.open(f"watch/{host['room']}")
    expect(watcher.page.locator(".ending h2")).to_have_text("Host wins")
    watcher.press(watcher.button("Review"))
    expect(watcher.page).to_have_url(re.compile("review/"))
    expect(watcher.page.locator(".player.jade b")).to_have_text("Host")
    expect(watcher.page.locator(".player.garnet b")).to_have_text("Guest")
    expect(watcher.page.locator(".story h2")).to_contain_text("Guest")


def test_a_withdrawn_invitation_offers_no_seat_no_watching_and_no_retry(new_player, lobby):
    player, host = new_player(), lobby.invite()
    player.open("join/{room}/{invitation}".format(**invitation(host)))
    expect(player.page.locator(".greeting")).to_be_visible()
    lobby.ask("withdraw", **host)
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    for route in (None, "watch", "table"):
        if route:
            player.open(f"{route}/{host['room']}")
            player.page.reload()
        expect(player.page.locator(".online-card")).to_contain_text("withdrawn")
        expect(player.page.locator(".online-card .button")).to_have_attribute("href", "#/")


def test_two_games_with_one_friend_can_be_told_apart(new_player, lobby):
    player = new_player(timezone_id="UTC")
    for day, variant in enumerate(["classic", "even"], 1):
        seat = lobby.ask("invite", game="coterie", variant=variant, name="")
        saved = {"format": 1, "token": seat["token"], "since": day * 86_400_000}
        player.store(f"seat.{seat['room']}", json.dumps(saved))
    player.open("games")
    details = [re.compile("Even · 3 Jan"), re.compile("Classic · 2 Jan")]
    expect(player.page.locator(".your-games li small")).to_have_text(details)
