"""Type, small screens, forced colours, translated pages, and settings that follow storage."""

from itertools import count

import pytest
from playwright.sync_api import expect

from tests.browser.access import NARROW
from tests.daily.entries import on_par_line
from tests.online.hosting import Site
from tests.positions import at_random, coterie
from tools.client import CLIENT

# As a browser's translator does: each text node gives way to `font` elements.
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter((each) => each.data.trim() && !each.parentNode.closest("font"))) {
    const font = document.createElement("font");
    font.appendChild(document.createElement("font")).textContent = text.data;
    text.replaceWith(font);
  }
}"""
WHOLE = """(box) => [box, ...box.querySelectorAll(":scope > p")]
  .every((each) => each.scrollHeight <= each.clientHeight + 2)"""


def test_the_typefaces_are_small_licensed_and_in_use(new_player):
    assert sum(file.stat().st_size for file in CLIENT.glob("assets/*.woff2")) <= 60_000
    assert (CLIENT / "licences.md").read_text("utf-8").count("SIL OPEN FONT LICENSE") == 2
    player = new_player()
    player.open("rules")
    loaded = "[...document.fonts].filter((face) => face.status === 'loaded').length"
    expect(player.page.locator(".rules b").first).to_be_visible()
    player.page.evaluate("document.fonts.ready.then(() => {})")
    assert player.page.evaluate(loaded) == 3


def test_a_translated_page_keeps_up_with_the_game(new_player):
    position = coterie("0001@c2", "0300@b2")
    texts = []
    for translated in (False, True):
        player = new_player()
        player.sit(position.previous.previous)
        for ply, move in enumerate(position.moves, 1):
            if translated:
                player.page.evaluate(TRANSLATE)
            player.play(move)
            player.wait(ply)
        texts.append(player.page.locator(".scoreboard, .caption, .advice").all_text_contents())
    assert player.page.locator("font").count() > 0
    assert texts[0] == texts[1]


def test_choices_and_previews_show_in_forced_colours(new_player):
    player = new_player(forced_colors="active")
    page, position = player.page, coterie("0001@c2", "0300@b2")
    player.sit(position.previous)
    player.aim(position.moves[-1])
    expect(page.locator(".taken")).not_to_have_css("box-shadow", "none")
    player.press(player.button("Menu"))
    expect(page.locator("label:has(:checked)").first).to_have_css("outline-style", "solid")
    expect(page.locator("label:not(:has(:checked))").first).to_have_css("outline-style", "none")


def test_the_board_stays_still_between_two_players_turns(new_player):
    player = new_player("phone")
    position = coterie("0001@c2")
    player.sit(position.previous)
    before = player.cell("a1").bounding_box()
    player.play(position.moves[0])
    player.wait(1)
    assert player.cell("a1").bounding_box() == before


def test_long_names_leave_the_commentary_whole(new_player):
    player = new_player(**NARROW)
    player.sit(at_random("bulwark", plies=9), "squire")
    name = "Wilhelmina Featherstone"
    told = f"{name} breaks three crystals, and breaks three of their own"
    box = player.page.locator(".commentary")
    box.locator(".caption").evaluate("(line, text) => { line.textContent = text }", told)
    player.page.evaluate("dispatchEvent(new Event('resize'))")
    assert box.evaluate(WHOLE)


def test_each_result_has_its_own_look_and_leaves_the_score_in_view(new_player):
    games = (at_random("coterie", seed=seed) for seed in count())
    drawn = next(game for game in games if game.outcome().winner is None)
    decided = at_random("bulwark")
    winner = decided.outcome().winner
    looks = set()
    for outcome, position, opponent, seat in (
        ("win", decided, "squire", winner),
        ("loss", decided, "squire", 1 - winner),
        ("draw", drawn, "rival", 0),
    ):
        player = new_player(**NARROW)
        player.sit(position, opponent, seat=seat)
        result = player.page.locator(f'[data-outcome="{outcome}"]')
        expect(result).to_be_in_viewport(ratio=1)
        expect(player.page.locator(".scoreboard")).to_be_in_viewport(ratio=1)
        colour = result.locator("h2").evaluate("(each) => getComputedStyle(each).color")
        looks |= {colour, result.locator("svg").first.inner_html()}
    assert len(looks) == 6


def test_settings_follow_another_tab(new_player):
    player = new_player()
    player.sit(coterie("0001@c2"))
    player.press(player.button("Menu"))
    other = player.page.context.new_page()
    other.goto(player.address)
    other.evaluate("localStorage.setItem('stonetable.preference.muted', 'true')")
    expect(player.page.get_by_label("Muted")).to_be_checked()


def test_choosing_flat_after_a_step_down_is_saved(new_player):
    player = new_player(view="table")
    player.page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    player.sit(coterie("0001@c2"))
    player.press(player.button("Menu"))
    expect(player.page.get_by_label("Flat")).to_be_checked()
    player.press(player.page.get_by_label("Flat"))
    assert player.stored("preference.view") == '"flat"'


def test_a_lesson_leaves_a_small_phone_cells_that_a_finger_can_hit(new_player):
    player = new_player(**NARROW)
    player.open("learn/bulwark/1")
    player.wait()
    assert player.cell("a1").bounding_box()["width"] >= 44


def test_a_dailys_result_leaves_the_score_in_view(new_player):
    player = new_player(**NARROW)
    player.store("daily.bulwark.1", on_par_line("bulwark", 1).text())
    player.open("daily/bulwark/1")
    expect(player.page.locator(".daily-standing")).to_be_visible()
    expect(player.page.locator(".ending .gold")).to_be_in_viewport(ratio=1)
    expect(player.page.locator(".scoreboard")).to_be_in_viewport(ratio=1)


@pytest.mark.needs_server
def test_a_watcher_sees_a_hand_face_down_and_the_other_reserve_whoever_is_to_move(new_player, site):
    watcher = new_player()
    with Site(site) as lobby:
        seats = lobby.seats("bulwark")
        watcher.open(f"watch/{seats[0]['room']}")
        for ply, seat in enumerate(seats):
            expect(watcher.page.locator(".play")).to_have_attribute("data-ply", str(ply))
            expect(watcher.page.locator(".face-down.jade").first).to_be_visible()
            expect(watcher.page.locator("[data-reserve] .garnet").first).to_be_visible()
            lobby.sit(seat).play()
