"""What is written on Bulwark's board, on the table and the flat board, at 360x640."""

import io
import itertools
from collections import Counter

import pytest
from PIL import Image
from playwright.sync_api import expect

import stonetable
from tests.browser import stage
from tests.bulwark.test_threats import plain_search
from tests.positions import bulwark


def between_squires(plies):
    position, squire = stonetable.deal("bulwark", "siege", seed=3), stonetable.opponent("squire")
    for _ in range(plies):
        position = position.play(squire.choose(position.view(), 3))
    return position


CROWDED = between_squires(17)
THREATS = """all => Object.fromEntries(all.map(each => {
  const { over, cell } = each.closest("[data-over], [data-cell]").dataset;
  return [over ?? cell, each.dataset.threat];
}))"""
ORIGINS = """all => all.map(each => {
  const { over, cell } = each.closest("[data-over], [data-cell]").dataset;
  return [each.dataset.origin, over ?? cell];
})"""
BOXES = "all => all.map(each => each.getBoundingClientRect().toJSON())"
# Copies the smallest type to a black square, where its ink can be measured.
PROBE = """all => {
  const styles = all.map(each => getComputedStyle(each));
  const [smallest] = styles.sort((a, b) => parseFloat(a.fontSize) - parseFloat(b.fontSize));
  const probe = Object.assign(document.createElement("p"), { id: "probe", textContent: "2" });
  probe.style.cssText = "position: fixed; z-index: 9; top: 0; background: #000; color: #fff";
  for (const name of ["fontFamily", "fontSize", "fontWeight", "fontVariantNumeric"]) {
    probe.style[name] = smallest[name];
  }
  document.body.append(probe);
}"""


def seated(new_player, view, position):
    if view == "flat":
        player = new_player("phone")
        player.sit(position, "squire")
    else:
        player = stage.at_table(new_player, "phone")
        stage.sit(player, position, "squire")
    return player


def threats_shown(player):
    return player.page.locator(".surface .threat").evaluate_all(THREATS)


def origins_shown(player):
    return set(map(tuple, player.page.locator("[data-origin]").evaluate_all(ORIGINS)))


def threats_after(position, move):
    seat = position.to_move
    reserve = position.view().reserves[1 - seat]
    return plain_search(position.play(move).board_state, seat, reserve)


def digit_height(numbers):
    numbers.evaluate_all(PROBE)
    picture = Image.open(io.BytesIO(numbers.page.locator("#probe").last.screenshot(scale="css")))
    _, top, _, bottom = picture.convert("L").point(lambda grey: 255 * (grey > 127)).getbbox()
    return bottom - top


def overlap(one, other):
    return all(
        min(one[start] + one[size], other[start] + other[size]) > max(one[start], other[start]) + 1
        for start, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.parametrize("view", ["flat", "table"])
def test_a_crowded_board_shows_what_could_be_broken_by_whom_and_from_where(new_player, view):
    def marks_made(move):
        return len(CROWDED.play(move).last_turn.hits), len(threats_after(CROWDED, move))

    move = max(CROWDED.legal_moves, key=marks_made)
    threats = threats_after(CROWDED, move)
    assert len(threats) > 1
    player = seated(new_player, view, CROWDED)
    page = player.page
    requests = []
    page.on("request", lambda request: "/api/" in request.url and requests.append(request.url))
    player.aim(move)
    marked = dict.fromkeys(threats, "marked")
    assert threats_shown(player) == marked

    numbers = page.locator(".life, .mark:not(.wall) b, .threat svg")
    assert numbers.count() > 10
    assert digit_height(page.locator(".life, .mark:not(.wall) b")) >= 14
    assert not any(overlap(*two) for two in itertools.combinations(numbers.evaluate_all(BOXES), 2))

    target = max(threats, key=lambda cell: len({place for place, _ in threats[cell]}))
    reserve = CROWDED.view().reserves[1 - CROWDED.to_move]
    attacks = {(reserve[place], cell) for place, cell in threats[target]}
    player.press(player.cell(target))
    assert threats_shown(player) == {target: "framed"}
    assert origins_shown(player) <= attacks
    assert {cell for _, cell in origins_shown(player)} == {cell for _, cell in attacks}
    stepped = set()
    for _ in {place for place, _ in threats[target]}:
        player.press("[data-attack] .next")
        stepped |= origins_shown(player)
    assert stepped == attacks
    page.keyboard.press("Escape")
    assert threats_shown(player) == marked

    place, _ = max(threats[target])
    player.press(page.locator("[data-reserve]").nth(place))
    assert threats_shown(player) == {
        cell: "framed" for cell in threats if any(each == place for each, _ in threats[cell])
    }
    lowest = player.cell("c1").bounding_box()
    for part in ".reserve", ".reserve-card":
        assert page.locator(part).bounding_box()["y"] >= lowest["y"] + lowest["height"]
    player.press(".reserve-card .close")
    assert threats_shown(player) == marked
    assert requests == []
    assert not any(session.helped for session in player.games().values())


def test_a_setting_hides_the_marks_and_a_stump_has_the_colour_of_the_crystal_that_broke(new_player):
    move = max(CROWDED.legal_moves, key=lambda move: len(threats_after(CROWDED, move)))
    player = seated(new_player, "flat", CROWDED)
    stumps = player.page.locator("[data-stump]").evaluate_all(
        "all => all.map(p => p.dataset.stump)"
    )
    seat = CROWDED.to_move
    assert Counter(stumps) == {"garnet": CROWDED.score[seat], "jade": CROWDED.score[1 - seat]}

    player.aim(move)
    assert threats_shown(player)
    player.press(player.button("Menu"))
    player.page.locator('[name="Threats"]:not(:checked)').check()
    expect(player.page.locator(".surface .threat")).to_have_count(0)
    assert player.stored("preference.threats") == "false"


def test_the_stars_the_dial_and_the_button_say_what_a_strike_does(new_player):
    moves = ["tower@b3", "tower@b4", "tower@c2", "tower@c3", "tower@e5", "archer@a1:S"]
    position = bulwark(*moves, "pikeman@b2:N").previous
    player = seated(new_player, "flat", position)
    page = player.page
    player.pick("pikeman")
    starred = page.locator("[data-cell]:has([data-star])")
    assert set(starred.evaluate_all("all => all.map(each => each.dataset.cell)")) == {
        move[8:10]
        for move in position.legal_moves
        if move.startswith("pikeman") and position.play(move).score[0]
    }
    player.aim("pikeman@b2")
    shapes = page.locator(".dial button").evaluate_all(
        "all => all.map(each => [...each.querySelectorAll('.own, .wound, .break')]"
        ".map(shape => shape.tagName).join())"
    )
    assert shapes == ["rect,circle", "circle", "rect", "", "", "polygon", "", ""]
    expect(page.locator('.dial [aria-pressed="true"]')).to_have_attribute("data-facing", "SW")
    expect(page.locator(".strike small")).to_have_count(0)
    player.press('[data-facing="E"]')
    expect(page.locator(".strike small")).to_be_visible()
    player.press(player.button("Back"))
    player.aim("tower@b2")
    expect(page.locator(".strike")).to_have_text("Place")
