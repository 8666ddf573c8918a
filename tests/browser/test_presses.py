"""One press does one thing on the real screens. `pressGuard.test.ts` has the guard's own rules."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import stonetable
from tests.positions import at_random, coterie


@pytest.mark.parametrize("by", ["touch", "held Enter"])
def test_striking_does_not_lift_the_curtain(new_player, by):
    player = new_player("phone")
    page, position = player.page, stonetable.deal("bulwark", seed=2)
    player.sit(position)
    player.press(".curtain button")
    player.aim(position.legal_moves[0])
    lift = page.locator(".curtain button")
    if by == "touch":
        strike = page.locator(".strike")
        assert player.clicks_from_double_press(strike, then=lift, position=(0.5, 0.9)) == 1
    else:
        page.locator(".strike").focus()
        page.keyboard.down("Enter")
        expect(lift).to_be_focused()
        lift.evaluate("button => button.addEventListener('click', () => { window.lifted = true })")
        page.keyboard.down("Enter")
        assert not page.evaluate("window.lifted")
        page.keyboard.up("Enter")
    # A press of its own does lift it.
    player.press(lift)
    expect(page.locator('.play[data-phase="yours"]')).to_be_attached()


def test_a_double_tap_places_a_tile_and_the_tip_is_not_needed_again(new_player):
    player = new_player("phone")
    position = stonetable.deal("coterie", seed=1)
    player.sit(position)
    tip = player.page.locator(".tip")
    player.aim(f"{position.legal_moves[0][:4]}@a1")
    expect(tip).to_be_visible()
    player.double_press(player.cell("b2"))
    player.wait(1)
    player.page.reload()
    player.wait(1)
    player.aim(player.position("coterie").legal_moves[0])
    expect(player.page.locator(".tile.held")).to_be_visible()
    expect(tip).to_have_count(0)


def test_a_sheet_is_not_closed_or_used_by_the_gesture_that_opens_it(new_player):
    player = new_player()
    player.sit(coterie("0001@c2"))
    sheet = player.page.get_by_role("dialog")
    assert player.clicks_from_double_press(player.button("Menu"), then=sheet) == 1
    assert player.clicks_from_double_press(player.button("Keys"), then=sheet.locator(".keys")) == 1
    assert sheet.evaluate("sheet => sheet.open")


def test_the_last_move_does_not_press_the_result(new_player):
    player = new_player("phone")
    end = at_random("bulwark")
    player.sit(end.previous)
    player.press(".curtain button")
    player.aim(end.moves[-1])
    strike, result = player.page.locator(".strike"), player.page.locator(".ending")
    assert player.clicks_from_double_press(strike, then=result, position=(0.5, 0.9)) == 1


@pytest.mark.needs_server
def test_a_double_click_on_an_online_games_cross_presses_only_the_cross(new_player):
    player = new_player()
    sample = json.loads((Path(__file__).parents[1] / "frozen" / "seats-1.json").read_text())
    player.store(*sample.popitem())
    player.open("games")
    assert player.clicks_from_double_press(player.page.locator(".your-games li button")) == 1


def test_leaving_a_lesson_does_not_press_the_next_screen(new_player):
    player = new_player("phone")
    player.open("learn/coterie/1")
    player.wait()
    player.press(".ending button")
    expect(player.page.locator(".tile.held")).to_be_visible()
    player.press("[data-cell]:has(.held)")
    onward = player.page.locator(".ending .gold")
    next_task = player.page.locator(".ending:not(:has(.gold)) button")
    assert player.clicks_from_double_press(onward, then=next_task.last, position=(0.8, 0.5)) == 1
