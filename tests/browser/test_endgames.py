"""Endgames, from the first one to the next."""

import re

from playwright.sync_api import expect

from stonetable.coaching.catalogue import numbered
from stonetable.coaching.progress import Progress
from stonetable.games import GAMES
from tests.browser.access import NARROW, faults
from tools.endgames import winning_moves

GAME = GAMES["coterie"]


def results(player):
    return Progress.read(player.stored("endgames.coterie")).results


def test_a_wrong_move_is_taken_back_and_the_hints_solve_it_by_keyboard(new_player):
    start = numbered(GAME, 1).position(GAME)
    theme = GAME.coach.wording.themes[numbered(GAME, 1).theme]
    player = new_player(**NARROW)
    page = player.page
    player.open("endgames/coterie")
    expect(page).to_have_url(re.compile("endgames/coterie/1$"))
    player.play(next(move for move in start.legal_moves if move not in winning_moves(start)))
    expect(page.locator('[data-exercise="rejected"]')).to_be_visible()
    expect(page.locator(".play")).not_to_contain_text(theme)
    assert results(player) == {"1": "tried"}
    assert faults(page) == []
    player.press('[data-action="retry"]')

    for ply in range(len(start.moves), 16, 2):
        player.wait(ply)
        if ply == len(start.moves) + 2:
            player.open("endgames/coterie/all")
            player.press('[data-group="unfinished"] [data-state="begun"]')
            player.wait(ply)
        for step in ("nudge", "move"):
            page.keyboard.press("h")
            expect(page.locator(f'[data-hint="{step}"]')).to_be_visible()
        page.keyboard.press("Enter")
    expect(page.locator(".ending")).to_contain_text(theme)
    assert results(player) == {"1": "helped"}
    assert faults(page) == []
    page.reload()
    expect(page.locator('[data-exercise="solved"]')).to_be_visible()

    player.press('[data-action="next"]')
    expect(page).to_have_url(re.compile("endgames/coterie/2$"))
    player.press(player.button("Menu"))
    player.press('[data-action="send"]')
    expect(page.get_by_role("textbox")).to_have_value(page.url)

    player.open("endgames/coterie/all")
    expect(page.locator('[data-endgame="1"]')).to_have_attribute("data-state", "solved")
    page.get_by_role("combobox").select_option(chosen := numbered(GAME, 1).theme)
    expect(page).to_have_url(re.compile(f"theme/{chosen}$"))
    player.press('[data-action="next"]')
    expect(page).to_have_url(re.compile(rf"coterie/\d+/{chosen}$"))
    assert numbered(GAME, int(page.url.split("/")[-2])).theme == chosen


def test_damaged_progress_is_kept_and_a_wrong_number_leads_to_an_endgame(new_player):
    player = new_player()
    player.store("endgames.coterie", "{broken")
    player.open("endgames/coterie/9999")
    player.press("[data-missing] a")
    expect(player.page).to_have_url(re.compile("endgames/coterie/1$"))
    player.press('[data-action="skip"]')
    expect(player.page).to_have_url(re.compile("endgames/coterie/2$"))
    assert player.stored("endgames.coterie") == "{broken"
    assert Progress.read(player.stored("endgames.coterie~")).results == {"1": "tried"}
