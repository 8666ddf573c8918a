"""The served site: the tab's own Python, offline play and upgrades."""

import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error, expect

import stonetable
from stonetable.export import contents
from stonetable.export.modules import browser_needs
from tests.browser.player import Player
from tests.browser.proxy import proxying
from tests.online.hosting import hosting

pytestmark = pytest.mark.needs_server

START = stonetable.deal("coterie", seed=1)
COUNT_WORKERS = """
window.python = { started: 0, ready: false };
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    python.started++;
    this.addEventListener("message", ({ data }) => { python.ready ||= data.kind === "ready" });
  }
};"""


def play_on(player):
    position = player.position("coterie")
    player.play(position.legal_moves[0])
    player.wait(len(position.moves) + 2)


def test_the_tab_takes_over_from_a_distant_server_unless_it_keeps_crashing(new_player, site):
    with proxying(site) as proxy:
        proxy.delay = 0.06
        player = new_player(address=proxy.address)
        context = player.page.context
        context.add_init_script(COUNT_WORKERS)

        def until_it_would_start():
            for _ in range(3):
                play_on(player)
            # Python is held back for the first seconds of a visit.
            player.page.wait_for_function("() => registered")

        # The service worker is registered once Python has had its chance.
        context.add_init_script(
            """window.registered = false;
            const register = () => { registered = true; throw new Error() };
            Object.assign(navigator.serviceWorker ?? {}, { register });"""
        )
        player.sit(START, "rival")
        until_it_would_start()
        player.page.wait_for_function("() => python.ready")
        asked = proxy.requests["play"], proxy.requests["reply"]
        play_on(player)
        assert (proxy.requests["play"], proxy.requests["reply"]) == asked

        for starts in (1, 0):
            with player.page.expect_event("crash"), suppress(Error):
                player.page.goto("chrome://crash")
            player = Player(context.new_page(), proxy.address, touch=False)
            player.sit(START, "rival")
            until_it_would_start()
            assert player.page.evaluate("python.started") == starts


@contextmanager
def another_program(folder, port):
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", port), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        try:
            yield
        finally:
            server.shutdown()


def test_it_installs_plays_with_the_server_down_follows_an_upgrade_and_gives_up_its_port(
    new_player, tmp_path, monkeypatch
):
    database = f"sqlite:///{tmp_path}/games.db"
    with hosting(database) as server:
        player = new_player("phone", address=server.address, service_workers="allow")
        page, room = player.page, server.seats()[0]["room"]
        page.add_init_script(COUNT_WORKERS)
        player.sit(START, "rival")
        game = page.url
        page.wait_for_function("() => navigator.serviceWorker.controller")
        play_on(player)
        assert page.evaluate("python.started") == 0
        # It stays on the old version, and so keeps the old service worker in use.
        other = Player(page.context.new_page(), server.address, touch=True)
        other.open("saves")
        expect(other.page.locator("[data-offline]")).to_have_attribute("data-offline", "ready")
        other.page.evaluate("window.undisturbed = true")

    page.reload()
    player.wait(2)
    play_on(player)
    player.open("daily/bulwark")
    player.wait()
    player.open(f"watch/{room}")
    expect(page.locator("#app")).to_contain_text("reconnect")
    page.goto("about:blank")

    needs, frames = browser_needs(), "stonetable/api/wire/frames.py"
    needs.files[frames] += b"\n# Another version.\n"
    monkeypatch.setattr(contents, "browser_needs", lambda: needs)
    with hosting(database, port=urlsplit(server.address).port) as server:
        version = server.web.get("sw.js").text.split('"')[3]
        answered = []
        page.on(
            "response",
            lambda each: (
                "/api/" in each.url
                and each.ok
                and answered.append(each.request.headers["stonetable-edition"])
            ),
        )
        page.goto(game, wait_until="commit")
        player.wait(4)
        play_on(player)
        assert set(answered) == {version}
        for _ in range(2):
            assert version in page.reload().text()
            player.wait(6)
        assert other.page.evaluate("window.undisturbed")

    (tmp_path / "index.html").write_text("<h1>Another program</h1>")
    with another_program(tmp_path, urlsplit(server.address).port):
        page.reload()
        expect(page.get_by_role("heading")).to_have_text("Another program")
        assert page.evaluate("caches.keys()") == []
