"""A tap ends the animation on the real boards. `Play.test.ts` has the rules for such taps."""

import pytest
from playwright.sync_api import expect

import stonetable
from tests.browser.stage import at_table, sit
from tests.positions import at_random
from tools.pictures.studio import SKIP_DRAWING, advance, stop_clock


@pytest.mark.parametrize("view", ["flat", "table"])
@pytest.mark.parametrize(
    ("game", "opponent", "plies"), [("coterie", "rival", 11), ("bulwark", "squire", 20)]
)
def test_the_next_piece_is_picked_with_no_wait_and_the_last_comes_ready(
    new_player, view, game, opponent, plies
):
    position, rival = at_random(game, plies=plies), stonetable.opponent(opponent)
    options = {"device": "phone", "reduced_motion": "no-preference"}
    player = new_player(**options) if view == "flat" else at_table(new_player, **options)
    page = player.page
    page.clock.install()
    if view == "flat":
        player.sit(position, opponent)
    else:
        sit(player, position, opponent)
        page.evaluate(SKIP_DRAWING)
    # From here no animation can end by itself.
    stop_clock(page)

    def shows(ply, more=""):
        expect(page.locator(f'.play[data-ply="{ply}"]{more}')).to_be_attached()

    def after_turn(position, move):
        position = position.play(move)
        return position.play(rival.choose(position.view(), 0))

    player.play(position.legal_moves[0])
    shows(plies + 1, '[data-settled="false"]')
    position = after_turn(position, position.legal_moves[0])
    move = position.legal_moves[0]
    piece = page.locator(f'[data-piece="{move.partition("@")[0]}"]').first
    box = piece.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    advance(page, 1)
    shows(plies + 2, '[data-settled="true"][data-mode="cell"]')
    expect(piece).to_have_attribute("aria-pressed", "true")

    player.play(move)
    for ply in (plies + 3, plies + 4):
        shows(ply, '[data-settled="false"]')
        page.keyboard.press("x")
        advance(page, 1)
    shows(plies + 4, '[data-forced="true"]')
    advance(page, 500)
    last_cell = after_turn(position, move).legal_moves[0].partition("@")[2]
    player.press(player.cell(last_cell) if game == "coterie" else ".strike")
    shows(plies + 5, '[data-phase="over"]')
