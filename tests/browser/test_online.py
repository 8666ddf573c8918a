"""Two people at different browsers, on the flat board.

Outages and races are tested in Vitest, beside `web/src/features/online`.
"""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

import stonetable
from tests.browser.access import NARROW, faults
from tests.online.hosting import Site, invitation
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


@pytest.mark.whole_game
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
    expect(player.page.locator("[data-news]")).to_have_attribute("href", f"#/table/{seat['room']}")
    player.press(friend.first)
    words = ["Your move", "Their move", "Not joined", "No longer on the server"]
    expect(player.page.locator(".your-games em")).to_have_text(words)
    player.press(player.button("Your move"))
    player.wait(0)


def test_a_seat_saved_by_a_newer_release_is_not_overwritten(new_player, lobby):
    player, seat, newer = new_player(), lobby.seats()[0], '{"format": 2}'
    player.store(f"seat.{seat['room']}", newer)
    sit(player, seat)
    expect(player.page.locator(".notice")).to_contain_text("could not be read")
    assert player.stored(f"seat.{seat['room']}") == newer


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
    expect(player.page.locator(".ending h2")).to_have_count(0)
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
