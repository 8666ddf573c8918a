"""The keyboard's cursor, focus and shortcuts."""

import pytest
from playwright.sync_api import expect

from stonetable.api.handlers.lessons import lesson_exercise
from stonetable.games import GAMES
from tests.positions import at_random, bulwark

pytestmark = pytest.mark.needs_server


def previewed_cell(page):
    return page.locator("[data-cell]:has(.held)")


@pytest.mark.parametrize("first", [[], ["1", "ArrowLeft"]], ids=["no tile held", "tile held"])
def test_enter_plays_the_hint(new_player, first):
    player = new_player()
    page = player.page
    player.sit(at_random("coterie", plies=1), "rival")
    for key in first:
        page.keyboard.press(key)
    with page.expect_response("**/hint") as answer:
        page.keyboard.press("H")
    expect(page.locator('[data-hint="nudge"]')).to_be_visible()
    expect(previewed_cell(page)).to_have_count(0)
    page.keyboard.press("H")
    piece, _, cell = answer.value.json()["move"].partition("@")
    assert cell not in ("a3", "b3")
    expect(player.cell(cell)).to_be_focused()
    expect(previewed_cell(page)).to_have_attribute("data-cell", cell)
    page.keyboard.press("Enter")
    player.wait(3)
    assert player.position("coterie").moves[1] == f"{piece}@{cell}"
    page.keyboard.press("U")
    player.wait(1)


def test_enter_plays_a_lessons_hint(new_player):
    player = new_player()
    page, exercise = player.page, lesson_exercise(GAMES["coterie"], 5)
    player.open("learn/coterie/5")
    player.wait()
    page.locator('[data-action="hint"]').press("Enter")
    expect(player.cell(exercise.hint(exercise.start)[-2:])).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator('[data-action="next"]')).to_be_focused()


def test_the_focus_survives_changing_to_the_tower_while_aiming(new_player):
    player = new_player()
    page = player.page
    player.sit(bulwark("archer@c2:N").previous, "squire")
    for key in ("1", "Enter", "2"):
        page.keyboard.press(key)
    expect(page.locator(".strike")).to_be_focused()
    page.keyboard.press("Enter")
    player.wait(2)
    assert player.position("bulwark").moves[0] == "tower@b4"


def test_the_focus_shows_on_the_first_turn_between_turns_and_at_the_end(new_player):
    player = new_player()
    page, end = player.page, at_random("bulwark")
    waiting = []
    page.route("**/reply", lambda route: waiting.append(route))
    player.sit(end.previous.previous, "squire")
    page.keyboard.press("ArrowRight")
    expect(page.locator("[data-piece]:focus-visible")).to_be_visible()
    player.aim(end.moves[-2])
    page.locator(".strike").focus()
    with page.expect_request("**/reply"):
        page.keyboard.press("Enter")
    expect(page.locator("[data-cell]:focus-visible")).to_be_visible()
    waiting[0].continue_()
    expect(page.locator(".ending:focus")).to_have_css("outline-style", "solid")


def test_the_keys_sheet_lists_undo_and_hint_only_where_they_work(new_player):
    player = new_player()

    def listed():
        player.press(player.button("Menu"))
        player.press(player.button("Keys"))
        expect(player.page.locator(".keys")).to_be_visible()
        return set(player.page.locator("kbd").all_text_contents())

    player.sit(at_random("coterie", plies=1), "rival")
    assert {"U", "H"} <= listed()
    player.open("daily/coterie")
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    player.wait()
    assert not {"U", "H"} & listed()
