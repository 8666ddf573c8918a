"""The 3D stage that both games share, tested through Coterie's table."""

import pytest
from playwright.sync_api import expect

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

LOSE_CONTEXT = """async canvas => {
  window.gpu = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
  const lost = new Promise(heard => canvas.addEventListener("webglcontextlost", heard));
  gpu.loseContext();
  await lost;
}"""
HIDE_TAB = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
WATCH_AUDIO = """
  window.heard = 0;
  window.AudioContext = class extends AudioContext {
    constructor() { super(); window.audio = this; }
  };
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function () { heard++; start.call(this); };
"""
# Only Safari has the state "interrupted", so here it is feigned.
LOCK_PHONE = """async state => {
  await audio.suspend();
  if (state === "interrupted") Object.defineProperty(audio, "state", { value: state });
  heard = 0;
}"""


def expect_flat_board(player, because):
    expect(player.page.locator(".coterie-flat")).to_be_visible()
    expect(player.page.get_by_text(because)).to_be_visible()
    expect(player.page.locator("canvas")).to_have_count(0)


def test_a_context_lost_in_a_cascade_is_restored_or_falls_back_to_the_flat_board(new_player):
    player = in_motion(new_player)
    page, canvas = player.page, player.page.locator("canvas.stage")
    start_cascade(player)
    canvas.evaluate(LOSE_CONTEXT)
    page.evaluate("gpu.restoreContext()")
    expect(page.locator("canvas.stage:not([data-frames])")).to_be_attached()
    advance(page, 250)
    restored = table_picture(player)

    page.clock.resume()
    page.reload()
    wait_for_table(player)
    assert pixel_difference(restored, table_picture(player)) < 10

    canvas.evaluate(LOSE_CONTEXT)
    page.clock.fast_forward(3000)
    expect_flat_board(player, "stopped drawing")
    player.play(BEFORE_CASCADE.play(CASCADE).legal_moves[0])
    player.wait(12)


@pytest.mark.parametrize("ratio", [1, 2.625, 3])
def test_a_tap_on_a_corner_cell_hits_it_before_and_after_turning_the_phone(new_player, ratio):
    player = at_table(new_player, "phone", device_scale_factor=ratio)
    position = played(0, seed=1)
    sit(player, position, seat=0)
    player.pick(position.legal_moves[0][:4])
    for (width, height), corners in ((360, 640), ("a1", "d4")), ((640, 360), ("a4", "d1")):
        player.page.set_viewport_size({"width": width, "height": height})
        expect(player.page.locator("canvas")).to_have_js_property("width", width * min(ratio, 1.5))
        for corner in corners:
            x, y = centre(player.cell(corner))
            player.page.touchscreen.tap(x, y)
            expect(player.page.locator(".advice")).to_contain_text(f"On {corner}:")
            # Check the pixels as well as the DOM: the tile must be drawn under the finger.
            reach = player.cell(corner).bounding_box()["width"] / 2
            share, offset = jade_around(picture(player), x, y, reach)
            assert share > 0.3
            assert offset < reach / 3


def test_five_idle_seconds_draw_no_frame(new_player):
    player = in_motion(new_player)
    before = counts(player)["frames"]
    player.aim(CASCADE)
    advance(player.page, 1000)
    drawn = counts(player)["frames"]
    assert drawn > before
    player.page.clock.run_for(5000)
    assert counts(player)["frames"] == drawn


def test_audio_comes_back_on_the_next_tap_every_time(new_player):
    player = at_table(new_player, "phone")
    page, position = player.page, played(2, seed=1)
    page.add_init_script(WATCH_AUDIO)
    sit(player, position, seat=0)
    with page.expect_request_finished(lambda request: "/sounds/knock.wav" in request.url) as knock:
        player.press(player.cell("a1"))
    assert knock.value.response().ok
    for state in "suspended", "interrupted", "suspended", "interrupted":
        page.evaluate(LOCK_PHONE, state)
        move = position.legal_moves[0]
        player.pick(move[:4])
        wait_until(page, "audio.state === 'running'")
        player.play(move)
        position = position.play(move)
        player.wait(len(position.moves))
        wait_until(page, "heard > 0")


def wait_until(page, condition):
    # A function, because the page's security policy forbids evaluating a bare expression.
    page.wait_for_function(f"() => {condition}")


def test_a_tap_ends_a_cascade_and_a_hidden_tab_does_not_hold_it_up(new_player):
    player = in_motion(new_player)
    start_cascade(player)
    rush(player.page, 1000)
    assert not settled(player)
    player.press(player.cell("a1"))
    assert settled(player)

    push(player, BEFORE_CASCADE)
    expect(player.page.locator('.play[data-ply="10"][data-settled="false"]')).to_be_attached()
    player.page.evaluate(HIDE_TAB)
    player.wait(10)
    push(player, BEFORE_CASCADE.play(CASCADE))
    player.wait(11)


def test_switching_views_keeps_a_half_made_move(new_player):
    player = at_table(new_player, "phone")
    page = player.page
    sit(player, BEFORE_CASCADE, seat=0)
    player.aim(CASCADE)
    advice = page.locator(".advice").inner_text()
    for view, board in ("Flat", ".coterie-flat"), ("Table", ".coterie-table"):
        player.press(player.button("Menu"))
        player.press(page.locator("label", has_text=view))
        player.press(player.button("Close"))
        expect(page.locator(f'{board} [aria-pressed="true"]')).to_be_attached()
        expect(page.locator(".advice")).to_have_text(advice)
        expect(page.locator("canvas")).to_have_count(int(view == "Table"))
        assert player.stored("preference.view") == f'"{view.lower()}"'
    player.press(player.cell("b3"))
    player.wait(11)


def test_a_slow_device_steps_down_to_the_flat_board_unless_its_tier_is_fixed(new_player):
    for quality in "auto", "low":
        player = in_motion(new_player, quality=quality)
        player.play(CASCADE)
        expect(player.page.locator('.play[data-ply="11"]')).to_be_attached()
        for frame in range(10):
            # The table steps down only at rest, so a key ends the cascade once it has proved slow.
            if frame == 6:
                player.page.keyboard.press("x")
            player.page.clock.fast_forward(900)
        player.wait(11)
        if quality == "auto":
            expect_flat_board(player, "too slow")
        else:
            expect(player.page.locator('canvas[data-tier="low"]')).to_be_visible()


def test_the_flat_board_stands_in_while_the_table_loads_and_where_there_is_no_webgl(new_player):
    player = at_table(new_player, "phone")
    page, held = player.page, []
    page.route("**/Table-*.js", lambda route: held.append(route))
    player.open()
    expect(page.get_by_role("heading", name="Stonetable")).to_be_visible()
    assert held == []

    with page.expect_request("**/Table-*.js"):
        player.open("play/coterie")
    expect(page.locator(".coterie-flat")).to_be_visible()
    player.wait()
    page.evaluate("() => { HTMLCanvasElement.prototype.getContext = () => null }")
    for route in held:
        route.continue_()
    expect_flat_board(player, "cannot draw")
