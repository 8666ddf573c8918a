"""What is written on Bulwark's board, on the table and the flat board, at 360x640."""

import itertools
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser import stage
from tests.bulwark.test_threats import plain_search
from tests.positions import at_random, bulwark

CROWDED = at_random("bulwark", "siege", seed=3, plies=18)
THREATS = """all => Object.fromEntries(all.map(each => {
  const { over, cell } = each.closest("[data-over], [data-cell]").dataset;
  return [over ?? cell, each.dataset.threat];
}))"""
NUMBERS = """all => all.map(each => {
  const { fontWeight, fontSize, fontFamily } = getComputedStyle(each);
  const pen = document.createElement("canvas").getContext("2d");
  pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
  const ink = pen.measureText(each.textContent);
  const digits = ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent;
  return { ...each.getBoundingClientRect().toJSON(), digits };
})"""


def seated(new_player, view, position):
    if view == "flat":
        player = new_player("phone")
        player.sit(position, "squire")
    else:
        player = stage.at_table(new_player, "phone", device_scale_factor=0.4)
        stage.sit(player, position, "squire")
    return player


def threats_shown(player):
    return player.page.locator(".surface .threat").evaluate_all(THREATS)


def threats_after(position, move):
    seat = position.to_move
    reserve = position.view().reserves[1 - seat]
    return plain_search(position.play(move).board_state, seat, reserve)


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

    numbers = page.locator(".life, .mark:not(.wall) b, .threat b").evaluate_all(NUMBERS)
    assert len(numbers) > 10
    assert min(number["digits"] for number in numbers) >= 14
    assert not any(overlap(*pair) for pair in itertools.combinations(numbers, 2))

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
    assert Counter(points) == dict(zip(("jade", "garnet"), CROWDED.score, strict=True))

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
