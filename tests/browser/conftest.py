import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.player import DEVICES, Player
from tests.export.exporting import exported  # noqa: F401
from tools import chromium
from tools.hosting import SUB_PATH, hosting
from tools.serving import serving

# Generous, because a machine with no GPU draws slowly. No test asserts on time.
TIMEOUT = 60_000
expect.set_options(timeout=TIMEOUT)


# With this setting, every test that can runs on the exported site, and not on the server.
ON_EXPORT = os.environ.get("STONETABLE_SITE") == "exported"


def pytest_configure(config):
    config.addinivalue_line("markers", "needs_server: cannot apply to the exported site")


def pytest_runtest_setup(item):
    if ON_EXPORT and item.get_closest_marker("needs_server"):
        pytest.skip("An exported site has no server.")


@pytest.fixture(scope="session")
def site(request):
    if ON_EXPORT:
        with hosting(request.getfixturevalue("exported")) as host:
            yield host.address
    else:
        with serving() as address:
            yield address


# In a page that lives for seconds, V8's optimising compiler costs more time than it saves.
NO_OPTIMISING = "--js-flags=--liftoff-only --no-turbofan"


# Playwright keeps an event loop running, which must be gone before other tests start theirs.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright, NO_OPTIMISING)
        yield browser
        browser.close()


@pytest.fixture
def new_player(browser, site):
    """Makes a player with a browser of their own. Any error on their page fails the test."""
    contexts, errors = [], []

    def visit(device="desktop", *, view="flat", address=site, **options):
        options = {"reduced_motion": "reduce", **DEVICES[device], **options}
        # A served site installs only if a test asks, since that fetches all of Python.
        options.setdefault("service_workers", "allow" if SUB_PATH in address else "block")
        context = browser.new_context(**options)
        context.set_default_timeout(TIMEOUT)
        context.on("weberror", lambda error: errors.append(error.error))
        contexts.append(context)
        player = Player(context.new_page(), address, touch=options.get("has_touch", False))
        player.prefer(view=view)
        return player

    yield visit
    for context in contexts:
        context.close()
    assert errors == []
