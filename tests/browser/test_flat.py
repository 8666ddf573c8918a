"""The screens and the flat board, in Chromium."""

import json
import re

import pytest
from playwright.sync_api import expect

import stonetable
from tests.positions import at_random, bulwark, coterie


@pytest.mark.parametrize("device", [pytest.param("desktop", marks=pytest.mark.soak), "phone"])
@pytest.mark.parametrize(("game", "opponent"), [("coterie", "curator"), ("bulwark", "warden")])
@pytest.mark.whole_game
def test_a_whole_game(new_player, device, game, opponent):
    player = new_player(device)
    start = stonetable.deal(game, seed=11)
    player.sit(start, opponent)
    end = player.play_out(start, opponent)
    assert player.position(game) == end
    headline = {None: "A draw", 0: "Victory", 1: "Defeat"}[end.outcome().winner]
    expect(player.page.locator(".ending h2")).to_have_text(headline)
    expect(player.page.locator(".scoreboard .score")).to_have_text(list(map(str, end.score)))
    player.press(player.button("Rematch"))
    player.wait(1)


def test_the_ladder_starts_coterie_in_the_second_seat_and_a_reload_resumes_it(new_player):
    player = new_player("phone")
    player.prefer(**{"welcomed.coterie": True})
    player.page.clock.set_fixed_time("2026-11-01T12:00:00")  # Before the first daily.
    player.open()
    player.press('[data-next="ladder"]')
    player.press('[aria-current="step"]')
    player.wait(1)
    expect(player.page.get_by_role("log")).to_contain_text("Apprentice places a tile on")
    before = player.position("coterie")
    player.page.reload()
    player.wait(1)
    assert player.position("coterie") == before
    player.press(player.button("Home"))
    player.press('[data-tile="ladder"]')
    player.press('[aria-current="step"]')
    player.wait(1)
    player.play(player.position("coterie").legal_moves[0])
    player.wait(3)
    player.press(player.button("Home"))
    player.press('[data-tile="continue"]')
    player.wait(3)


def test_two_players_start_coterie_on_even(new_player):
    player = new_player()
    player.open("new/coterie")
    player.press('[data-action="two-players"]')
    player.press(player.button("Start"))
    for ply in range(2):
        player.wait(ply)
        player.play(player.position("coterie").legal_moves[0])
    player.wait(2)
    assert player.position("coterie").variant == "even"


def test_a_curtain_hides_the_hands_between_turns(new_player):
    player = new_player("phone")
    position = stonetable.deal("bulwark", seed=2)
    player.sit(position)
    for name in ("Jade", "Garnet"):
        expect(player.page.locator("[data-piece]")).to_have_count(0)
        player.press(player.button(f"Show {name}'s hand"))
        move = position.legal_moves[0]
        player.play(move)
        position = position.play(move)
        player.wait(len(position.moves))


def test_one_tap_previews_and_a_second_places(new_player):
    player = new_player("phone")
    player.sit(coterie("0201@b1", "0000@d4", "0001@c1", "0100@a1").previous)
    player.aim("0100@a1")
    expect(player.cell("b1").locator(".taken.coterie")).to_be_visible()
    expect(player.cell("c1").locator(".taken:not(.coterie)")).to_be_visible()
    assert len(player.position("coterie").moves) == 3
    player.press(player.cell("a1"))
    player.wait(4)


def test_a_tile_can_be_dragged_and_its_cascade_plays_out(new_player):
    player = new_player(reduced_motion="no-preference")
    player.sit(coterie("0201@b1", "0100@a1").previous)
    player.page.locator('[data-piece="0100"]').drag_to(player.cell("a1"))
    player.wait(2)
    expect(player.cell("b1")).to_have_accessible_name(re.compile("Jade's tile: north 0, east 1"))


def test_aiming_shows_the_damage_and_each_way_back_undoes_one_step(new_player):
    player = new_player()
    moves = ("knight@b3:N", "archer@b4:N", "tower@e1", "tower@e2", "pikeman@b2:N")
    player.sit(bulwark(*moves).previous, "squire")
    screen = player.page.locator(".play")
    for back in (
        lambda: player.press(player.button("Back")),
        lambda: player.page.keyboard.press("Escape"),
        lambda: player.cell("e5").click(button="right"),
    ):
        player.aim("pikeman@b2:N")
        expect(player.cell("b3").locator(".mark.friend")).to_contain_text("2")
        expect(player.cell("b4").locator('.mark.enemy[data-breaks="true"]')).to_contain_text("2")
        back()
        expect(screen).to_have_attribute("data-mode", "cell")
        back()
        expect(screen).to_have_attribute("data-mode", "piece")
    assert len(player.position("bulwark").moves) == 4


def test_siege_shows_high_ground_and_what_blocks_a_shot(new_player):
    player = new_player("phone")
    position = bulwark("knight@b3:N", "tower@b2", "archer@b1:N", high_ground=["a5", "c3", "e1"])
    player.sit(position.previous, "squire")
    expect(player.cell("c3")).to_have_accessible_name("c3: empty, high ground")
    player.aim("archer@b1:N")
    expect(player.cell("b2").locator(".mark.wall")).to_be_visible()
    expect(player.page.get_by_role("status")).to_contain_text("The wall on b2 stops the shot")


@pytest.mark.needs_server
def test_undo_while_the_opponent_thinks_drops_its_late_response(new_player):
    player = new_player()
    start = stonetable.deal("coterie", seed=1)
    player.sit(start, "rival")
    player.page.evaluate(HOLD_RESPONSES)
    player.play(start.legal_moves[0])
    player.page.wait_for_function("() => held.length === 1")
    player.press(player.button("Undo"))
    player.wait(0)
    player.page.evaluate("release()")
    player.play(start.legal_moves[1])
    player.wait(2)
    assert player.position("coterie").moves[0] == start.legal_moves[1]
    player.press(player.button("Undo"))
    player.wait(0)


HOLD_RESPONSES = """() => {
  const send = fetch;
  window.held = [];
  window.fetch = async (url, options) => {
    const response = await send(url, options);
    if (url.endsWith("reply")) await new Promise((resolve) => held.push(resolve));
    return response;
  };
  window.release = () => { window.fetch = send; held.forEach((resolve) => resolve()); };
}"""


@pytest.mark.needs_server
def test_a_move_that_the_server_failed_on_can_be_sent_again(new_player):
    player = new_player()
    start = stonetable.deal("coterie", seed=1)
    player.sit(start, "rival")
    player.page.route("**/play", lambda route: route.fulfill(status=500, json={}), times=1)
    player.play(start.legal_moves[0])
    player.press(player.button("Try again"))
    player.wait(2)


@pytest.mark.needs_server
def test_a_notice_is_within_reach_while_a_sheet_is_open_and_outlasts_it(new_player):
    player = new_player()
    player.sit(stonetable.deal("coterie", seed=1), "rival")
    player.page.route("**/download", lambda route: route.fulfill(status=500, json={}))
    player.press(player.button("Menu"))
    player.press(player.button("Download"))
    player.press(player.button("Dismiss"))
    expect(player.page.locator(".notice")).to_have_count(0)
    player.press(player.button("Download"))
    expect(player.page.locator("dialog .notice")).to_be_visible()
    player.page.keyboard.press("Escape")
    expect(player.page.locator("dialog")).to_have_count(0)
    expect(player.page.locator(".notice")).to_be_visible()


def test_a_record_downloads_and_opens_and_a_bad_one_is_explained(new_player, tmp_path):
    position = at_random("bulwark", "siege", plies=6)
    player = new_player()
    player.sit(position, "warden")
    player.press(player.button("Menu"))
    with player.page.expect_download() as download:
        player.press(player.button("Download"))
    assert stonetable.load(download.value.path()) == position

    bad = tmp_path / "bad.json"
    bad.write_text(json.dumps(position.record() | {"moves": ["<b>x</b>"]}))
    friend = new_player()
    friend.open("games")
    friend.page.set_input_files("input[type=file]", bad)
    expect(friend.page.locator(".notice")).to_contain_text("Move 1, '<b>x</b>'")
    friend.page.set_input_files("input[type=file]", download.value.path())
    friend.wait(6)
    assert friend.position("bulwark") == position
