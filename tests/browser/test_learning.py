"""Hints, review and the ladder, in Chromium."""

from playwright.sync_api import expect

import stonetable
from stonetable.api.sessions.session import Session
from stonetable.games import GAMES
from tests.positions import at_random


def test_a_hint_nudges_then_aims_a_move_and_leaves_it_to_the_player(new_player):
    player = new_player("phone")
    position = at_random("bulwark", plies=20)
    player.sit(position, "squire")
    player.press(player.button("Hint"))
    player.press('[data-hint="nudge"] button')
    expect(player.page.locator('[data-hint="move"]').get_by_role("img").first).to_be_visible()
    expect(player.page.locator(".play")).to_have_attribute("data-mode", "aim")
    assert player.position("bulwark") == position
    player.press(".strike")
    player.wait(22)
    assert player.position("bulwark").moves[20] == GAMES["bulwark"].analyst.hint(position.view())


def test_a_game_goes_on_the_ladder_and_its_review_leads_to_a_second_try(new_player):
    end = at_random("coterie", seed=3)
    player = new_player()
    session = Session(end, stonetable.opponent("rival"), 0, 0, ranked=True)
    player.resume(session)
    player.press(player.button("Review"))
    page = player.page
    player.press('[data-action="game"]')
    page.get_by_role("slider").fill("10")
    player.press(player.button("Next move"))
    page.keyboard.press("ArrowRight")
    ply = 12
    player.wait(ply)

    player.press(player.button("Try from here"))
    expect(page.locator(".badge")).to_contain_text("Practice")
    player.wait(ply)
    player.play(end.moves[ply])
    player.wait(ply + 2)
    assert end in [session.position for session in player.games().values()]

    player.open("new/coterie")
    record = {0: "1 won", None: "1 drawn", 1: "1 lost"}[end.outcome().winner]
    expect(page.locator('[data-opponent="rival"]')).to_contain_text(record)
