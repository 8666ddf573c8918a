import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.player import DEVICES, Player
from tools import chromium
from tools.serving import serving

# Generous, because a machine with no GPU draws slowly. No test asserts on time.
PATIENCE = 60_000
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def site():
    with serving() as address:
        yield address


# Playwright keeps an event loop running, which must be gone before other tests start theirs.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def visitor(browser, site):
    """Makes a player with a browser of their own. Any error on their page fails the test."""
    contexts, errors = [], []

    def visit(device="desktop", *, view="flat", address=site, **options):
        options = {"reduced_motion": "reduce", **DEVICES[device], **options}
        context = browser.new_context(**options)
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda error: errors.append(error.error))
        contexts.append(context)
        player = Player(context.new_page(), address, touch=options.get("has_touch", False))
        player.prefer(view=view)
        return player

    yield visit
    for context in contexts:
        context.close()
    assert errors == []
