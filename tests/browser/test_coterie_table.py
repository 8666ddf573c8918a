import pytest
from playwright.sync_api import expect

import stonetable
from tests.browser.stage import (
    BEFORE_CASCADE,
    CASCADE,
    at_table,
    centre,
    counts,
    in_motion,
    jade_around,
    picture,
    pixel_difference,
    played,
    push,
    settled,
    sit,
    start_cascade,
    table_picture,
    wait_for_table,
)
from tools.pictures.studio import advance, rush

SMALL = {"viewport": {"width": 640, "height": 360}}
BOXES = "all => all.map(each => each.getBoundingClientRect().toJSON())"


@pytest.mark.parametrize(("device", "options"), [("desktop", SMALL), ("phone", {})])
@pytest.mark.whole_game
def test_a_whole_game(new_player, device, options):
    player = at_table(new_player, device, **options)
    position = stonetable.deal("coterie", "even", seed=5)
    sit(player, position, "rival")
    position = player.play_out(position, "rival")
    assert player.position("coterie").moves == position.moves
    ending = player.page.locator(".ending")
    expect(ending).to_be_visible()

    # The final board stays in view, and each cell is drawn in its owner's glaze.
    panel, image = ending.bounding_box(), picture(player)
    for cell, tile in position.board.items():
        box = player.cell(cell).bounding_box()
        assert box["x"] + box["width"] < panel["x"] or box["y"] + box["height"] < panel["y"]
        share, _ = jade_around(image, *centre(player.cell(cell)), box["width"] / 3)
        assert (share > 0.2) == (tile[0] == 0), cell


def test_each_tap_is_one_step_and_the_preview_needs_no_hover_and_no_request(new_player):
    player = at_table(new_player, "phone")
    page, requests = player.page, []
    player.prefer(muted=True)
    sit(player, BEFORE_CASCADE, seat=0)
    page.on("request", lambda request: requests.append(request.url))

    def brightness(cell):
        x, y = centre(player.cell(cell))
        around = picture(player).convert("L").crop((x - 36, y - 36, x + 36, y + 36))
        return sum(around.histogram()[140:])

    page.keyboard.press("x")
    player.pick("1211")
    expect(page.locator(".advice")).to_have_text("Choose an empty cell.")
    unlit = brightness("c2"), brightness("d2")
    player.press(player.cell("b3"))
    expect(page.locator(".advice")).to_contain_text("On b3: It takes b2 by a coterie.")
    expect(page.locator(".wave-number")).to_have_text(["1", "2", "3"])
    assert brightness("c2") > unlit[0] + 200
    assert brightness("d2") > unlit[1] + 200
    assert requests == []
    assert player.position("coterie").moves == BEFORE_CASCADE.moves

    player.press(player.cell("b3"))
    player.wait(11)
    assert player.position("coterie").moves[-1] == CASCADE


@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_a_dragged_twin_follows_the_pointer_and_leaves_its_twin_where_it_lay(new_player, device):
    player = at_table(new_player, device, **SMALL)
    page = player.page
    sit(player, played(0, seed=0), seat=0)
    twins = page.locator('.jade [data-piece="3100"]')
    first, second = centre(twins.first), centre(twins.last)
    finger = page.context.new_cdp_session(page)

    def point(phase, x, y):
        if player.touch:
            touches = [] if phase == "End" else [{"x": x, "y": y}]
            finger.send(
                "Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": touches}
            )
        else:
            page.mouse.move(x, y)
            {"Start": page.mouse.down, "Move": lambda: None, "End": page.mouse.up}[phase]()

    point("Start", *second)
    point("Move", 40, 300)
    assert jade_around(picture(player), 40, 300, 20)[0] > 0.3
    point("Move", *centre(player.cell("c2")))
    expect(page.locator(".advice")).to_contain_text("On c2:")
    held = []
    if player.touch:
        page.route("**/play", lambda route: held.append(route))
    point("End", *centre(player.cell("c2")))
    if player.touch:
        # The phone's answer is late, so the move is first shown as being on its way.
        expect(page.locator(".advice")).not_to_contain_text("c2")
        held[0].continue_()
    player.wait(1)
    assert player.position("coterie").moves == ("3100@c2",)
    assert centre(twins) == first
    image = picture(player)
    assert jade_around(image, *first, 18)[0] > 0.3
    assert jade_around(image, *second, 18)[0] == 0


def test_two_players_take_turns_by_keyboard(new_player):
    player = at_table(new_player, **SMALL)
    position = played(0, seed=1)
    sit(player, position, seat=0)
    for ply, keys in enumerate([("2", "ArrowUp", "Enter"), ("Enter", "ArrowRight", "Enter")], 1):
        for key in keys:
            player.page.keyboard.press(key)
        player.wait(ply)
    jade, garnet = position.view().dealt
    assert player.position("coterie").moves == (f"{jade[1]}@b4", f"{garnet[0]}@c4")


def test_every_target_is_44_pixels_and_in_view_from_320_wide_up(new_player):
    player = at_table(new_player, "phone")
    page = player.page
    sit(player, played(0, seed=1), seat=0)
    for ply in 0, 1:
        push(player, played(ply, seed=1))
        player.wait(ply)
        for width, height in (320, 568), (568, 320), (360, 640), (640, 360), (390, 844), (500, 600):
            page.set_viewport_size({"width": width, "height": height})
            expect(page.locator("canvas")).to_have_js_property("width", width)
            targets = page.locator('[data-cell], [data-piece][aria-disabled="false"]')
            boxes = targets.evaluate_all(BOXES)
            assert len(boxes) == 24
            assert min(min(box["width"], box["height"]) for box in boxes) >= 43.95
            for box in page.locator(".cover").evaluate_all(BOXES):
                assert 0 <= box["left"] < box["right"] <= width
                assert 0 <= box["top"] < box["bottom"] <= height


def test_a_cascade_ends_as_a_reload_shows_it_and_undo_interrupts_one(new_player):
    player = in_motion(new_player)
    page = player.page
    before = table_picture(player)
    start_cascade(player)
    assert pixel_difference(before, table_picture(player)) > 1000
    player.press(player.button("Undo"))
    expect(page.locator('.play[data-ply="10"]')).to_be_attached()
    advance(page, 1000)
    assert settled(player)
    assert pixel_difference(before, table_picture(player)) < 10

    start_cascade(player, speed=5)
    rush(page, 2750 // 5)
    advance(page, 1000)
    assert settled(player)
    after = table_picture(player)
    page.clock.resume()
    page.reload()
    wait_for_table(player)
    assert pixel_difference(after, table_picture(player)) < 10


@pytest.mark.whole_game
def test_twenty_games_leave_the_geometries_and_textures_where_they_were(new_player):
    player = at_table(new_player, viewport={"width": 320, "height": 400})
    sit(player, played(0, seed=0), seat=0)
    held = []
    for seed in range(1, 22):
        # Resume each game just before its last move, and play it to the end.
        for ply in 15, 16:
            push(player, played(ply, seed), seed)
            player.wait(ply)
        held.append({key: counts(player)[key] for key in ("geometries", "textures")})
    assert held[0] == held[-1]


def test_a_full_board_at_full_quality_takes_under_60_draw_calls(new_player):
    player = at_table(new_player, quality="high", viewport={"width": 320, "height": 400})
    sit(player, played(16, seed=1), seat=0)
    assert 10 < counts(player)["calls"] < 60
