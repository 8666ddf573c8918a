"""The home screen: one gold action for each game, on a screen that holds still."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_daily import DAY, KEY, card, on_day, second_tab  # noqa: F401
from tests.daily.entries import on_par_line
from tests.positions import at_random

BOXES = """() => [...document.querySelectorAll(".game-card, .game-card .button")]
  .map((each) => each.getBoundingClientRect())
  .map(({ top, height }) => [Math.round(top), Math.round(height)])"""
OVERFLOW = """() => [document.documentElement.scrollWidth - innerWidth,
  document.documentElement.scrollHeight - innerHeight]"""


@pytest.mark.needs_server
def test_home_fits_the_screen_and_holds_still_as_the_dailies_arrive(on_day):  # noqa: F811
    player, held = on_day(), []
    page = player.page
    page.set_viewport_size({"width": 390, "height": 664})
    player.store(KEY, on_par_line("coterie", DAY).text())
    page.route("**/api/table/home", lambda route: held.append(route))
    with page.expect_request("**/api/table/home"):
        player.open()
    page.wait_for_function("() => [...document.images].every((still) => still.naturalWidth > 0)")
    page.evaluate("document.fonts.ready")
    before = page.evaluate(BOXES)
    held[0].continue_()
    expect(card(player)).to_have_attribute("data-status", "done")
    assert page.evaluate(BOXES) == before
    expect(page.locator(".gold")).to_have_count(2)
    for width, height in ((390, 664), (320, 568), (740, 340), (1280, 720)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(OVERFLOW) == [0, 0], (width, height)


def test_the_card_follows_a_game_in_another_tab(on_day):  # noqa: F811
    player = on_day()
    player.open()
    gold = card(player, "bulwark").locator(".gold")
    expect(gold).to_have_attribute("data-next", "learn")
    other = second_tab(player)
    other.page.clock.set_fixed_time(player.page.evaluate("Date.now()") / 1000)
    other.sit(at_random("bulwark", plies=4), "squire")
    expect(gold).to_have_attribute("data-next", "endgame")
    expect(card(player, "bulwark").locator('[data-action="daily"]')).to_be_visible()
    # The seeded game is dated long ago, so home offers it only once it has been played on.
    expect(player.page.locator('[data-tile="continue"]')).to_have_count(0)
    other.play(other.position("bulwark").legal_moves[0])
    other.wait(6)
    player.press('[data-tile="continue"]')
    player.wait(6)
