"""Requests over a poor connection. The page's clock is moved on, so no test waits for a timeout."""

import pytest
from playwright.sync_api import expect

import stonetable
from tests.browser.proxy import proxying
from tests.online.hosting import Site

pytestmark = pytest.mark.needs_server


@pytest.fixture
def proxy(site):
    with proxying(site) as proxy:
        yield proxy


@pytest.fixture
def lobby(site):
    with Site(site) as lobby:
        yield lobby


@pytest.fixture
def player(new_player, proxy):
    player = new_player("phone", address=proxy.address)
    player.page.clock.install()
    return player


def status(player, state):
    return player.page.locator(f'.request-status[data-request="{state}"]')


def sit_online(player, lobby):
    """Seats the player, to move, at Bulwark. Returns their opponent and a legal move."""
    seats = lobby.seats("bulwark")
    with Site(lobby.address) as visit:
        move = visit.sit(seats[0]).moves()[0]["move"]
    player.open(f"seat/{seats[0]['room']}/{seats[0]['token']}")
    player.wait(0)
    return lobby.sit(seats[1]), move


def test_a_stalled_solo_move_shows_locks_times_out_and_survives_a_reload(player, proxy):
    page, start = player.page, stonetable.deal("bulwark", seed=1)
    move = start.legal_moves[0]
    player.sit(start, "squire")
    player.aim(move)
    proxy.fault = "drop"
    player.press(".strike")
    page.clock.fast_forward(499)
    assert status(player, "pending").count() == 1
    expect(page.locator(".advice")).to_contain_text("on its way")
    page.keyboard.press("Escape")
    expect(page.locator(".strike")).to_be_visible()
    page.clock.fast_forward(10_000)
    expect(page.locator(".commentary.error")).to_contain_text("Your move is kept")
    page.reload()
    expect(status(player, "pending")).to_be_attached()
    proxy.fault = None
    expect(page.locator('.play[data-ply="2"]')).to_be_attached()
    assert player.position("bulwark").moves[0] == move


def test_a_slow_server_is_waited_for_and_a_busy_one_is_asked_again(player, proxy):
    start = stonetable.deal("coterie", seed=1)
    proxy.delay = 0.6
    player.sit(start, "rival")
    assert proxy.requests["look"] == 1
    proxy.delay, proxy.fault = 0, "busy"
    player.play(start.legal_moves[0])
    expect(player.page.locator(".commentary.error")).to_contain_text("The server is busy.")
    proxy.fault = None
    player.wait(2)
    expect(status(player, "done")).to_be_attached()


def test_play_goes_on_where_no_websocket_opens(player, proxy, lobby):
    proxy.websockets = False
    rival, move = sit_online(player, lobby)
    player.play(move)
    rival.play()
    player.wait(2)
    rival.do("look", seen=0)
    assert rival.latest["present"] == [True, True]
    expect(player.page.locator(".commentary.error")).to_have_count(0)


def test_a_rejected_request_offers_no_retry(player, proxy):
    player.open("link/cut-short")
    failure = player.page.locator('[data-request="failed"]')
    expect(failure).to_be_visible()
    assert proxy.requests["follow"] == 1
    expect(failure.get_by_role("button")).to_have_count(0)
