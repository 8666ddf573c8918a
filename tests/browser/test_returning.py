"""Back and a reload find things as they were, and a notice covers nothing."""

import pytest
from playwright.sync_api import expect

import stonetable
from tests.positions import at_random


def test_back_closes_a_sheet_and_skips_one_that_was_closed(new_player):
    player = new_player("phone")
    page, sheet = player.page, player.page.get_by_role("dialog")
    position = at_random("bulwark", plies=22)
    player.sit(position, "squire")
    for route in ("rules", page.url.partition("#/")[2]):
        player.open(route)
    player.press(player.button("Menu"))
    player.press('[data-action="moves"]')
    page.reload()
    moves = sheet.get_by_role("listitem")
    expect(moves).to_contain_text([move.split("@")[1][:2] for move in position.moves])
    for part in (moves.last, sheet.get_by_role("heading"), player.button("Close")):
        expect(part).to_be_in_viewport(ratio=0.9)

    # Selecting text, with a drag that ends on the backdrop.
    moves.last.hover()
    page.mouse.down()
    page.mouse.move(1, 1)
    page.mouse.up()
    assert sheet.evaluate("sheet => sheet.open")

    for _ in ("the restored sheet", "a new one"):
        expect(sheet).to_be_visible()
        page.go_back()
        expect(sheet).to_have_count(0)
        player.wait(22)
        player.press(player.button("Menu"))
    page.touchscreen.tap(1, 1)
    expect(sheet).to_have_count(0)
    page.evaluate("history.back()")
    page.wait_for_url("**/#/rules")


def test_a_page_returns_with_what_was_typed_and_scrolled_to_but_a_link_starts_afresh(new_player):
    player = new_player("phone", viewport={"width": 320, "height": 300})
    page, field = player.page, player.page.get_by_label("paste")
    player.open("saves")
    field.fill("half a code")
    page.evaluate("scrollTo(0, 150); new Promise(requestAnimationFrame)")
    player.open("rules")
    page.wait_for_function("() => scrollY === 0")
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(field).to_have_value("half a code")
        page.wait_for_function("() => scrollY === 150")
    player.open("rules")
    player.open("saves")
    expect(field).to_have_value("")


def test_house_rules_are_introduced_once(new_player):
    player = new_player()
    player.sit(stonetable.deal("coterie", seed=1, rules={"bonus": 3}), "rival")
    player.press('[data-action="accept-rules"]')
    player.page.reload()
    player.wait(0)
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    # The player has not moved, so there is nothing to continue.
    player.open()
    expect(player.page.locator('[data-game="coterie"] [data-tile="ladder"]')).to_be_visible()


@pytest.mark.needs_server
def test_a_notice_takes_its_room_from_the_play_screen(new_player):
    player = new_player("phone")
    page = player.page
    player.sit(stonetable.deal("coterie", seed=1), "rival")
    page.route("**/hint", lambda route: route.fulfill(status=500, json={}))
    player.press('[data-action="hint"]')
    notice, play = (page.locator(each).bounding_box() for each in (".notice", ".play"))
    assert play["y"] == pytest.approx(notice["y"] + notice["height"], abs=1)
    expect(page.locator(".play")).to_be_in_viewport(ratio=0.99)


def test_a_double_tap_undoes_one_turn_which_leaves_the_log(new_player):
    player = new_player("phone")
    position = at_random("coterie", plies=4)
    player.sit(position, "rival")
    player.play(position.legal_moves[0])
    player.wait(6)
    log = player.page.get_by_role("log").locator("p")
    expect(log).to_have_count(3)
    undone = player.page.locator('.play[data-ply="4"]')
    assert player.clicks_from_double_press(player.button("Undo"), then=undone) == 1
    player.press(player.button("Menu"))
    assert player.clicks_from_double_press(player.button("Download")) == 1
    expect(log).to_have_count(1)
