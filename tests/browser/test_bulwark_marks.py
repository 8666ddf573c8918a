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
def test_a_crowded_board_shows_its_threats_in_numbers_that_can_be_read(new_player, view):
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
    counts = {cell: str(units.bit_count()) for cell, units in threats.items()}
    assert threats_shown(player) == counts

    numbers = page.locator(".life, .mark:not(.wall) b, .threat b")
    assert numbers.count() > 10
    assert digit_height(page.locator(".life, .mark:not(.wall) b")) >= 14
    assert digit_height(page.locator(".threat b")) >= 10
    assert not any(overlap(*two) for two in itertools.combinations(numbers.evaluate_all(BOXES), 2))

    place = max(threats.values()).bit_length() - 1
    player.press(page.locator("[data-reserve]").nth(place))
    assert threats_shown(player) == {c: "pressed" for c in threats if threats[c] >> place & 1}
    lowest = player.cell("c1").bounding_box()
    for part in ".reserve", ".reserve-card":
        assert page.locator(part).bounding_box()["y"] >= lowest["y"] + lowest["height"]
    player.press(".reserve-card button")
    assert threats_shown(player) == counts
    assert requests == []
    assert not any(session.helped for session in player.games().values())


def test_a_setting_hides_the_marks_and_rubble_counts_up_to_the_score(new_player):
    move = max(CROWDED.legal_moves, key=lambda move: len(threats_after(CROWDED, move)))
    player = seated(new_player, "flat", CROWDED)
    points = player.page.locator("[data-point]").evaluate_all(
        "all => all.map(p => p.dataset.point)"
    )
    seat = CROWDED.to_move
    assert Counter(points) == {"jade": CROWDED.score[seat], "garnet": CROWDED.score[1 - seat]}

    player.aim(move)
    assert threats_shown(player)
    player.press(player.button("Menu"))
    player.page.locator('[name="Threats"]:not(:checked)').check()
    expect(player.page.locator('.surface .threat, [data-dangerous="true"]')).to_have_count(0)
    assert player.stored("preference.threats") == "false"


def test_the_dial_and_the_button_say_whom_a_strike_hits(new_player):
    moves = ["tower@b3", "tower@b4", "tower@c2", "tower@c3", "tower@e5", "tower@e1", "pikeman@b2:N"]
    player = seated(new_player, "flat", bulwark(*moves).previous)
    page = player.page
    player.aim("pikeman@b2")
    hits = page.locator(".dial button").evaluate_all("all => all.map(each => each.dataset.hits)")
    assert hits == ["both", "enemy", "friend"] + ["nothing"] * 5
    expect(page.locator('.dial [aria-pressed="true"]')).to_have_attribute("data-facing", "NE")
    expect(page.locator(".strike small")).to_have_count(0)
    player.press('[data-facing="E"]')
    expect(page.locator(".strike small")).to_be_visible()
    player.press(player.button("Back"))
    player.aim("tower@b2")
    expect(page.locator(".strike")).to_have_text("Place")
