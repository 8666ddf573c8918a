"""An online game on a network that blocks WebSockets."""

import pytest
from playwright.sync_api import expect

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
    return new_player("phone", address=proxy.address)


def sit_online(player, lobby):
    """Seats the player, to move, at Bulwark. Returns their opponent and a legal move."""
    seats = lobby.seats("bulwark")
    with Site(lobby.address) as visit:
        move = visit.sit(seats[0]).moves()[0]["move"]
    player.open(f"seat/{seats[0]['room']}/{seats[0]['token']}")
    player.wait(0)
    return lobby.sit(seats[1]), move


def test_play_goes_on_where_no_websocket_opens(player, proxy, lobby):
    proxy.websockets = False
    rival, move = sit_online(player, lobby)
    player.play(move)
    rival.play()
    player.wait(2)
    rival.do("look", seen=0)
    assert rival.latest["present"] == [True, True]
    expect(player.page.locator(".commentary.error")).to_have_count(0)
