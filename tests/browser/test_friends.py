"""An online game between friends who are not at the table together."""

import json
import re

import pytest
from playwright.sync_api import expect

from stonetable.games import GAMES
from tests.browser.access import NARROW, faults
from tests.browser.test_guide import solve
from tests.online.hosting import Site, invitation
from tests.online.push_service import PushService
from tools.serving import serving

# Chromium would subscribe at Google's service, so the page is given a subscription to the mock.
SUBSCRIBE_TO_MOCK = """({ endpoint, p256dh, auth }) => {
  const subscription = { endpoint, toJSON: () => ({ endpoint, keys: { p256dh, auth } }) };
  const held = () => (localStorage.subscribed ? subscription : null);
  PushManager.prototype.getSubscription = async () => held();
  PushManager.prototype.subscribe = async () => (localStorage.subscribed = 1) && held();
}"""
# The headless shell denies notifications and can show none. It kills a worker that sets a badge.
GRANT = "Object.defineProperty(Notification, 'permission', { get: () => 'granted' })"
RECORD_NOTIFICATION = """() => {
  self.shown = new Promise((resolve, reject) => {
    registration.showNotification = async (title, { tag }) => {
      navigator.setAppBadge = async (count) => resolve([title, tag, count]);
    };
    setTimeout(reject, 60_000);
  });
}"""


@pytest.fixture(scope="module")
def service():
    with PushService() as service:
        yield service


@pytest.fixture(scope="module")
def site(service):
    with serving("--push-service", service.origin) as address:
        yield address


@pytest.fixture
def lobby(site):
    with Site(site) as lobby:
        yield lobby


def sit(player, seat):
    player.open(f"seat/{seat['room']}/{seat['token']}")
    expect(player.page.locator('.play[data-settled="true"]')).to_be_attached()
    return player


def panel(player, name):
    return player.page.locator(f'[data-panel="{name}"]')


def test_one_press_subscribes_and_a_friends_move_reaches_the_service_worker(
    new_player, lobby, service
):
    seats, browser = lobby.seats(), service.browser(site="127.0.0.1")
    browser.server_key = lobby.ask("push_key")["key"]
    player = new_player(service_workers="allow", permissions=["notifications"])
    page = player.page
    page.add_init_script(f"({SUBSCRIBE_TO_MOCK})({json.dumps(browser.subscription)})")
    page.add_init_script(GRANT)
    devtools, registrations = page.context.new_cdp_session(page), []
    devtools.on("ServiceWorker.workerRegistrationUpdated", registrations.append)
    devtools.send("ServiceWorker.enable")
    sit(player, seats[1])
    player.press('[data-action="notify"]')
    expect(page.locator('[data-notifications="on"]')).to_be_visible()

    friend = lobby.sit(seats[0])
    player.open("rules")
    friend.until(present=[True, False])
    friend.play()
    delivery = {
        "origin": player.address,
        "registrationId": registrations[-1]["registrations"][0]["registrationId"],
        "data": json.dumps(browser.receive()),
    }
    (worker,) = page.context.service_workers
    worker.evaluate(RECORD_NOTIFICATION)
    devtools.send("ServiceWorker.deliverPushMessage", delivery)
    assert worker.evaluate("shown") == ["Your move in Coterie", seats[1]["room"], 1]


def test_remind_shares_a_sentence_and_a_link_and_the_game_can_be_called_off(new_player, lobby):
    seats, player = lobby.seats(), new_player(**NARROW)
    player.page.add_init_script("navigator.share = async ({ text }) => { window.shared = text }")
    sit(player, seats[1])
    player.press(panel(player, "away").locator('[data-action="remind"]'))
    sentence, link = player.page.evaluate("shared").split("\n")
    assert ("Coterie" in sentence, link) == (True, player.page.url)
    assert faults(player.page) == []

    player.press('[data-action="call-off"]')
    player.press('[data-action="confirm"]')
    friend = lobby.sit(seats[0])
    friend.until(status="called_off")
    player.press('[data-action="rematch"]')
    friend.until(rematch="asked")
    friend.do("rematch", round=1, wanted=True)
    player.wait(0)
    assert player.games() == {}


def test_a_move_is_taken_back_if_the_friend_allows_it(new_player, lobby):
    seats = lobby.seats("bulwark")
    move = lobby.sit(seats[0]).moves()[0]["move"]
    asker, friend = sit(new_player(), seats[0]), sit(new_player(**NARROW), seats[1])
    asker.play(move)
    asker.press(asker.button("Menu"))
    asker.press(asker.button("Take a move back"))
    expect(asker.page.locator("dialog[open]")).to_contain_text("draw next")
    asker.press('[data-action="confirm"]')
    expect(panel(friend, "take-back-asked")).to_contain_text("draw next")
    assert faults(friend.page) == []
    friend.press('[data-action="allow"]')
    asker.wait(0)
    expect(friend.page.locator('[data-take-back="allowed"]')).to_be_visible()
    asker.play(move)
    friend.wait(1)

    asker.open(f"watch/{seats[0]['room']}")
    asker.press('[data-action="own-seat"]')
    expect(asker.page.locator("[data-piece]")).to_have_count(3)


def test_a_newcomer_keeps_the_seat_through_the_lessons_and_is_told_how_to_keep_it(
    new_player, lobby
):
    host, guest = lobby.invite(), new_player("phone")
    guest.open("join/{room}/{invitation}".format(**invitation(host)))
    guest.press('form .gold[type="submit"]')
    for number, lesson in enumerate(GAMES["coterie"].lessons[:3], 1):
        expect(guest.page.locator(".badge")).to_contain_text(f"{number} of 3")
        assert lobby.ask("look", **host)["status"] != "inviting"
        if number == 2:
            guest.page.reload()
        solve(guest, lesson)
    expect(panel(guest, "seat-advice")).to_be_visible()
    guest.press('[data-action="private-link"]')
    token = json.loads(guest.stored(f"seat.{host['room']}"))["token"]
    expect(guest.page.get_by_label("Private link")).to_have_value(re.compile(f"/{token}$"))
    guest.press(guest.button("Close"))
    expect(panel(guest, "seat-advice")).to_have_count(0)
