"""Every screen, for a screen reader, a keyboard and a narrow window."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.access import NARROW, faults
from tests.daily.entries import finished, on_par_line
from tests.positions import at_random, bulwark, coterie


def visiting(player, steps):
    """Take each step, wait for its screen, and collect that screen's accessibility faults."""
    found = {}
    for step, shows in steps:
        if step.startswith("#"):
            player.open(step[1:])
        else:
            player.press(player.button(step).last)
        expect(player.page.locator(shows).first).to_be_visible()
        found[step] = faults(player.page)
    return {step: each for step, each in found.items() if each}


def test_the_pages(new_player):
    player = new_player(**NARROW)
    player.store("daily.coterie.1", finished(1).text())
    steps = [
        ("#", ".game-card[data-day]"),
        ("Menu", ".home-menu"),
        ("#rules", ".rules"),
        ("#ladder/bulwark", ".ladder"),
        ("Two players", ".options"),
        ("#days/coterie", ".month"),
        ("#endgames/coterie/all", "details[open] [data-endgame]"),
        ("#saves", "textarea"),
        ("Show it as a code", ".copyable"),
    ]
    player.page.clock.set_fixed_time("2026-12-10T12:00:00")
    assert visiting(player, steps) == {}


def test_the_screens_round_a_game(new_player):
    player = new_player(**NARROW)
    player.store("daily.coterie.1", on_par_line("coterie", 1).text())
    steps = [
        ("#learn/bulwark/1", ".exercise"),
        ("#daily/coterie/1", ".daily-standing"),
        ("Share", ".copyable"),
        ("Close", ".daily-standing"),
        ("Menu", "dialog"),
        ("Par and best line", ".about-day"),
        ("Watch the best line", ".frame-controls"),
        ("#daily/coterie/1", ".daily-standing"),
        ("Menu", "dialog"),
        ("Keys", ".keys"),
        ("Close", ".daily-standing"),
        ("Menu", "dialog"),
        ("Review", ".story"),
        ("All moves", ".review [data-exact]"),
    ]
    assert visiting(player, steps) == {}


@pytest.mark.parametrize("view", ["flat", "table"])
@pytest.mark.parametrize(("game", "variant"), [("coterie", "even"), ("bulwark", "siege")])
def test_a_board_in_the_middle_of_a_move(new_player, game, variant, view):
    player = new_player(view=view, **NARROW)
    player.prefer(quality="low")
    position = at_random(game, variant, plies=8)
    player.sit(position, {"coterie": "rival", "bulwark": "squire"}[game])
    expect(player.page.locator("canvas")).to_have_count(int(view == "table"))
    before = faults(player.page)
    player.aim(position.legal_moves[0])
    assert before + faults(player.page) == []


@pytest.mark.parametrize("view", ["flat", "table"])
@pytest.mark.parametrize(
    ("position", "keys", "piece", "preview", "told"),
    [
        (
            coterie("0001@c2", "0300@b2"),
            "1 ArrowDown",
            "your tile: north 0, east 3",
            "On b2: It takes c2.",
            "You place a tile on b2. It takes c2.",
        ),
        (
            bulwark("archer@c2:N", "ram@b2:E"),
            "1 ArrowDown ArrowDown Enter ArrowLeft ArrowRight Enter",
            "ram. Health 3. Strikes for 4 at 1 ahead.",
            "On b2, facing east: It breaks the Squire's archer.",
            "You place a ram on b2, facing east. It breaks the Squire's archer.",
        ),
    ],
    ids=["coterie", "bulwark"],
)
def test_a_move_by_keyboard_is_announced_before_and_after(
    new_player, view, position, keys, piece, preview, told
):
    player = new_player(view=view, **NARROW)
    page = player.page
    player.prefer(quality="low")
    player.sit(position.previous, {"coterie": "rival", "bulwark": "squire"}[position.game])
    expect(page.locator("canvas")).to_have_count(int(view == "table"))
    expect(page.get_by_role("button", name=piece)).to_be_attached()
    expect(player.cell("c2")).to_have_accessible_name(re.compile("c2: the (Rival|Squire)'s"))
    for key in keys.split():
        page.keyboard.press(key)
    expect(page.get_by_role("status")).to_have_text(preview)
    page.keyboard.press("Enter")
    player.wait(3)
    expect(page.get_by_role("log")).to_contain_text(told)
    assert player.position(position.game).previous == position
    expect(page.locator('[data-piece][aria-disabled="false"]').first).to_be_focused()
