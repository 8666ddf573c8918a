"""Each screen with a board fits every phone, held either way, with the browser's bars showing."""

import pytest
from playwright.sync_api import expect

from tests.browser import stage
from tests.browser.fit import misfits
from tests.browser.test_review import review
from tests.coaching.games import saved, thrown_away
from tests.online.hosting import Site
from tests.positions import at_random
from tools.pictures.studio import SKIP_DRAWING

VIEWS = pytest.mark.parametrize("view", ["flat", "table"])
OPPONENTS = {"bulwark": "sovereign", "coterie": "apprentice"}
# The least width of a cell in pixels, on the smallest screen: in a game, and beside a panel.
CELL, CELL_BESIDE_PANEL = 38, 28
LONG_REASON = (
    "Your pikeman on a4 stands within reach: from b4, the berserker in the Sergeant's Reserve can "
    "break your pikeman on a4 and axeman on b5. It costs about one point. Can you do better with "
    "another unit, on another cell?"
)


def on_phone(new_player, view):
    if view == "flat":
        return new_player("phone")
    return stage.at_table(new_player, "phone", device_scale_factor=0.3)


def rests(player, view):
    player.wait()
    if view == "table":
        stage.wait_for_table(player)
        # Only the buttons are measured, and drawing in software is slow.
        player.page.evaluate(SKIP_DRAWING)


@VIEWS
@pytest.mark.parametrize("game", OPPONENTS)
def test_a_game_fits_with_full_hands_while_a_move_is_chosen_and_once_over(new_player, view, game):
    player, position = on_phone(new_player, view), at_random(game, plies=1)
    player.sit(position, OPPONENTS[game])
    rests(player, view)
    assert misfits(player.page, CELL) == {}
    player.aim(position.legal_moves[0])
    assert misfits(player.page, CELL) == {}

    player = on_phone(new_player, view)
    player.sit(at_random(game), OPPONENTS[game])
    rests(player, view)
    assert misfits(player.page, CELL_BESIDE_PANEL) == {}


@VIEWS
def test_the_guided_paths_fit(new_player, view):
    player = on_phone(new_player, view)
    for step in "coterie/step-1", "bulwark/step-1", "bulwark/step-5", "bulwark/step-4":
        player.open(f"learn/{step}")
        expect(player.page.locator(".badge")).to_be_visible()
        player.page.reload()
        rests(player, view)
        assert misfits(player.page, CELL_BESIDE_PANEL) == {}, step
    player.aim("archer@c3:N")
    assert misfits(player.page, CELL_BESIDE_PANEL) == {}


@pytest.mark.parametrize("game", OPPONENTS)
def test_a_review_fits(new_player, game):
    player, (start, end) = new_player("phone"), thrown_away(game)
    review(player, saved(end, start.to_move))
    expect(player.page.locator('[data-tone="mistake"]')).to_be_visible()
    assert misfits(player.page) == {}
    player.page.locator("#story-words").evaluate("(p, words) => p.innerText = words", LONG_REASON)
    assert misfits(player.page) == {}


@pytest.mark.needs_server
def test_an_online_game_fits_with_the_longest_names(new_player, site):
    player = new_player("phone")
    with Site(site) as lobby:
        host = lobby.invite("bulwark", "W" * 24)
        guest = lobby.join(host, "M" * 24)
        player.open(f"seat/{guest['room']}/{guest['token']}")
        expect(player.page.locator('.play[data-ply="0"]')).to_be_visible()
        assert misfits(player.page, CELL_BESIDE_PANEL) == {}
        lobby.sit(host).do("resign", round=1)
        expect(player.page.locator(".ending .headline")).to_be_visible()
        assert misfits(player.page) == {}


@pytest.mark.parametrize("game", OPPONENTS)
def test_a_finished_flat_board_is_centred_on_its_slab(new_player, game):
    player = new_player("phone", viewport={"width": 360, "height": 560})
    player.sit(at_random(game), OPPONENTS[game])
    slab, grid = (player.page.locator(part) for part in (".slate", ".slate .cells"))
    assert stage.centre(grid) == pytest.approx(stage.centre(slab), abs=1)
