import pytest
from playwright.sync_api import expect

import stonetable
from tests.browser.stage import (
    at_table,
    centre,
    counts,
    in_motion,
    jade_around,
    picture,
    pixel_difference,
    push,
    settled,
    sit,
    table_picture,
)
from tests.positions import at_random, bulwark
from tools.pictures.studio import advance

# The smallest window with the ring on the board. Few device pixels keep software drawing quick.
DESK = {"viewport": {"width": 900, "height": 590}}
COARSE = {"device_scale_factor": 0.4}
MOUSE, TOUCH = pytest.param("desktop", DESK, id="mouse"), pytest.param("phone", {}, id="touch")
DEVICES = [MOUSE, TOUCH]
TINY = {"viewport": {"width": 320, "height": 400}, **COARSE}
HIGH_GROUND = ["a5", "c3", "e1"]
BOXES = "all => all.map(each => each.getBoundingClientRect().toJSON())"
HEALTH = """all => Object.fromEntries(
  all.map(each => [each.parentElement.dataset.over, Number(each.textContent)]))"""
# The pikeman hits its own knight for 2, and breaks the archer.
SKIRMISH = bulwark("knight@b3:N", "archer@b4:N", "tower@e1", "tower@e2", "pikeman@b2:N")


def over(player, cell, what):
    return player.page.locator(f'[data-over="{cell}"] {what}')


def health_shown(player):
    return player.page.locator(".life").evaluate_all(HEALTH)


def health(position):
    return {cell: crystal.health for cell, crystal in position.board.items() if crystal.health}


def expect_facing(player, point):
    expect(player.page.locator(f'[data-facing="{point}"]')).to_have_attribute(
        "aria-pressed", "true"
    )


@pytest.mark.parametrize(
    ("device", "options", "variant"),
    [
        pytest.param(*MOUSE.values, "siege", id="mouse-siege"),
        pytest.param(*TOUCH.values, "classic", id="touch-classic"),
        pytest.param(*MOUSE.values, "classic", id="mouse-classic", marks=pytest.mark.soak),
        pytest.param(*TOUCH.values, "siege", id="touch-siege", marks=pytest.mark.soak),
    ],
)
@pytest.mark.whole_game
def test_a_whole_game(new_player, device, options, variant):
    player = at_table(new_player, device, **options, **COARSE)
    position = stonetable.deal("bulwark", variant, seed=5)
    sit(player, position, "marshal")
    position = player.play_out(position, "marshal")
    assert player.position("bulwark").moves == position.moves
    expect(player.page.locator(".ending")).to_be_visible()
    assert health_shown(player) == health(position)


@pytest.mark.parametrize(("device", "options"), DEVICES)
def test_a_press_on_any_empty_cell_of_a_crowded_board_picks_that_cell(new_player, device, options):
    empty = ["a5", "c5", "e5", "b4", "d3", "c2", "e2"]
    taken = [f"{file}{rank}" for rank in "12345" for file in "abcde" if file + rank not in empty]
    position = bulwark(*(f"tower@{cell}" for cell in taken), high_ground=HIGH_GROUND)
    player = at_table(new_player, device, **options)
    page = player.page
    sit(player, position, "squire")
    press = page.touchscreen.tap if player.touch else page.mouse.click
    player.pick("tower")
    for cell in empty:
        box = player.cell(cell).bounding_box()
        x, y = centre(player.cell(cell))
        # Low in the cell, where the tip of the tower in front shows.
        press(x, y + box["height"] / 4)
        expect(page.locator(".advice")).to_contain_text(f"stands on {cell}.")
        # Check the pixels as well as the DOM: the unit must be drawn where the press was.
        assert jade_around(picture(player), x, y - box["height"] / 5, box["width"] / 8)[0] > 0.6


def test_the_unit_turns_by_drag_wheel_and_keys_and_its_marks_follow(new_player):
    player = at_table(new_player, **DESK, **COARSE)
    page = player.page
    sit(player, SKIRMISH.previous, "squire")
    player.cell("b4").hover()
    expect(over(player, "b4", ".name")).to_have_text("archer 2/2")

    player.pick("pikeman")
    player.cell("b2").hover()
    page.mouse.down()
    page.mouse.move(*centre(player.cell("d2")), steps=2)
    page.mouse.up()
    expect(page.locator(".advice")).to_contain_text("On b2, facing east:")
    expect(over(player, "d2", ".mark.nothing")).to_be_visible()
    page.mouse.wheel(0, -100)
    expect_facing(player, "NE")
    page.keyboard.press("ArrowLeft")
    expect_facing(player, "N")
    expect(over(player, "b3", ".mark.friend")).to_contain_text("2")
    expect(over(player, "b4", ".mark.enemy .mark-break")).to_be_visible()
    expect(page.locator(".mark")).to_have_count(2)


def test_a_finger_drags_the_unit_round(new_player):
    player = at_table(new_player, "phone", **COARSE)
    sit(player, SKIRMISH.previous, "squire")
    player.aim("pikeman@b2:N")
    finger = player.page.context.new_cdp_session(player.page)
    for phase, cells in ("Start", ["b2"]), ("Move", ["c2"]), ("Move", ["c1"]), ("End", []):
        touches = [dict(zip("xy", centre(player.cell(cell)), strict=True)) for cell in cells]
        finger.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": touches})
    expect(player.page.locator(".advice")).to_contain_text("On b2, facing south-east:")


def test_a_siege_by_keyboard_shows_the_wall_the_high_ground_and_the_curtain(new_player):
    player = at_table(new_player, "phone", **COARSE)
    page = player.page
    position = bulwark("tower@e5", "tower@c4", "archer@c3:N", high_ground=HIGH_GROUND)
    sit(player, position.previous, seat=0)
    player.press(player.button("hand"))
    expect(page.locator("[data-piece]")).to_have_count(3)
    for key in "1", "ArrowRight", "ArrowDown", "Enter":
        page.keyboard.press(key)
    expect(over(player, "c4", ".mark.wall")).to_be_visible()
    expect(over(player, "c5", ".mark.blocked")).to_be_visible()
    for key in "Enter", "Enter":
        page.keyboard.press(key)
    player.wait(3)
    assert player.position("bulwark").moves == position.moves
    expect(page.locator(".curtain")).to_be_visible()
    expect(page.locator("[data-piece]")).to_have_count(0)


def test_every_target_is_44_pixels_and_in_view_from_320_wide_up(new_player):
    player = at_table(new_player, "phone", **COARSE)
    page = player.page
    sit(player, SKIRMISH.previous, "squire")
    # The Reserve's units may be narrower, since its card steps through them.
    targets = page.locator(".surface button:not([data-reserve])").filter(visible=True)
    for width, height in (320, 568), (568, 320), (360, 640), (640, 360), (768, 1024), (1024, 768):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator("canvas")).to_have_js_property("height", int(height * 0.4))
        boxes = targets.evaluate_all(BOXES)
        player.aim("pikeman@a1:N")
        expect(page.locator("[data-facing]")).to_have_count(8)
        for box in boxes + targets.evaluate_all(BOXES):
            assert min(box["width"], box["height"]) >= 43.95, (width, box)
            assert 0 <= box["left"] < box["right"] <= width, (width, box)
            assert 0 <= box["top"] < box["bottom"] <= height, (width, box)
        player.press(player.button("Back"))


def test_health_changes_on_impact_a_new_frame_interrupts_and_idle_draws_nothing(new_player):
    player = in_motion(new_player, SKIRMISH.previous, **COARSE)
    page = player.page
    before = table_picture(player)

    def arrive(position, milliseconds):
        push(player, position)
        expect(page.locator(f'.play[data-ply="{len(position.moves)}"]')).to_be_attached()
        advance(page, milliseconds)

    arrive(SKIRMISH, 1000)
    assert health_shown(player) == {**health(SKIRMISH.previous), "b2": 3}
    advance(page, 750)
    assert health_shown(player) == health(SKIRMISH)
    assert not settled(player)
    assert pixel_difference(before, table_picture(player)) > 1000

    arrive(SKIRMISH.previous, 750)
    assert settled(player)
    assert pixel_difference(before, table_picture(player)) < 10
    drawn = counts(player)["frames"]
    page.clock.run_for(5000)
    assert counts(player)["frames"] == drawn


@pytest.mark.whole_game
def test_twenty_games_leave_the_geometries_and_textures_where_they_were(new_player):
    player = at_table(new_player, **TINY)
    sit(player, SKIRMISH, seat=0)
    first = counts(player)
    for seed in range(20):
        # Resume each game just before its last move, and play it to the end.
        game = at_random("bulwark", ("classic", "siege")[seed % 2], seed=seed, plies=25)
        for position in game.previous, game:
            push(player, position)
            player.wait(len(position.moves))
    last = counts(player)
    assert (last["geometries"], last["textures"]) == (first["geometries"], first["textures"])


def test_a_full_board_at_full_quality_takes_at_most_54_draw_calls(new_player):
    player = at_table(new_player, quality="high", **TINY)
    sit(player, at_random("bulwark", "siege", plies=25), seat=0)
    assert 25 < counts(player)["calls"] <= 54
