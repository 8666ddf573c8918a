"""The exported site on hosts and devices that get in its way."""

import pytest
from playwright.sync_api import expect

from tools.hosting import hosting


@pytest.fixture
def host(exported):
    with hosting(exported) as host:
        yield host


@pytest.fixture
def site(host):
    return host.address


def test_a_page_that_cannot_start_says_why(new_player, host):
    player = new_player("phone", service_workers="block")
    page, notice = player.page, player.page.locator("#startup-notice")
    host.admits = lambda path: not path.startswith("python-")
    host.unknown = (".js",)
    player.open()
    expect(notice).to_have_attribute("data-cause", "type")
    expect(notice).to_contain_text("application/octet-stream")
    expect(notice).to_be_visible()

    # The host is mended, but the browser has cached the wrong type.
    host.unknown = ()
    page.reload()
    expect(notice).to_have_attribute("data-cause", "download")
    page.reload()
    expect(notice).to_have_count(0)


def test_it_installs_where_a_folders_address_is_forbidden(new_player, host):
    host.forbids_folders = True
    page = new_player().page
    page.goto(f"{host.address}index.html")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    host.admits = lambda path: False
    page.reload()
    expect(page.locator("#app > *").first).to_be_attached()


def test_home_and_the_plain_pages_keep_clear_of_a_phones_notch(new_player, host):
    host.admits = lambda path: not path.startswith("python-")
    player = new_player("phone", service_workers="block")
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 59, "left": 30}})
    for route in ("", "ladder/coterie"):
        player.open(route)
        box = player.page.locator("#app main").bounding_box()
        assert (box["y"] >= 59, box["x"] >= 30) == (True, True)
