"""The score, the caption and the ending follow the board, and never run ahead of it."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.stage import (
    BEFORE_CASCADE,
    CASCADE,
    at_table,
    centre,
    jade_around,
    picture,
    settled,
    sit,
)
from tests.positions import at_random
from tools.pictures.studio import SKIP_DRAWING, advance, stop_clock

STEP = 80
# CSS animations ignore the page's fake clock, so they are paused and moved by hand.
PAUSE = """() => {
  const surface = document.querySelector(".surface");
  const pause = () => surface.getAnimations({ subtree: true }).forEach(each => each.pause());
  new MutationObserver(pause).observe(surface, { childList: true, subtree: true });
}"""
READ = """time => {
  for (const each of document.querySelector(".surface").getAnimations({ subtree: true })) {
    each.currentTime = time;
  }
  const texts = selector => [...document.querySelectorAll(selector)].map(each => each.textContent);
  return {
    score: texts(".scoreboard .score").map(Number),
    words: texts(".caption, .advice, .ending").join(""),
    living: texts(".surface .life").length,
    settled: document.querySelector(".play").dataset.settled === "true",
  };
}"""


def moments(new_player, view, position, move):
    """Plays a move on a stopped clock, and yields the player and the screen at each step."""
    open_page = new_player if view == "flat" else partial(at_table, new_player)
    player = open_page("phone", reduced_motion="no-preference")
    page = player.page
    page.clock.install()
    player.sit(position, seat=0) if view == "flat" else sit(player, position, seat=0)
    stop_clock(page)
    page.evaluate(PAUSE)
    if view == "table":
        page.evaluate(SKIP_DRAWING)
    if position.game == "bulwark":
        player.press(".curtain button")
    player.play(move)
    expect(page.locator(f'.play[data-ply="{len(position.moves) + 1}"]')).to_be_attached()
    for time in range(0, 8000, STEP):
        screen = page.evaluate(READ, time)
        if screen["settled"]:
            break
        assert screen["words"] == ""
        yield player, screen
        advance(page, STEP)
    assert settled(player)
    expect(page.locator(".scoreboard .score")).to_have_text(
        list(map(str, position.play(move).score))
    )
    expect(page.locator(".caption")).not_to_be_empty()


def jade_tiles(player, view, cells):
    """How many of these cells are drawn in jade now."""
    if view == "table":
        player.page.evaluate("resumeDrawing()")
        advance(player.page, 17)
        player.page.evaluate(SKIP_DRAWING)
    image = picture(player)
    return sum(jade_around(image, *centre(player.cell(cell)), 10)[0] > 0.5 for cell in cells)


@pytest.mark.parametrize("view", ["flat", "table"])
def test_coteries_score_counts_each_tile_once_it_has_turned(new_player, view):
    after = BEFORE_CASCADE.play(CASCADE)
    changing = [CASCADE[-2:], *after.last_turn.taken]
    jade, garnet = BEFORE_CASCADE.score
    scores = []
    for player, screen in moments(new_player, view, BEFORE_CASCADE, CASCADE):
        if screen["score"] not in scores:
            scores.append(screen["score"])
            assert screen["score"][0] - jade <= jade_tiles(player, view, changing)
    assert scores == [[jade, garnet], *([jade + 1 + n, garnet - n] for n in range(4))]


def last_move_that_shatters():
    for seed in range(100):
        position = at_random("bulwark", seed=seed, plies=24)
        for move in position.legal_moves:
            if position.play(move).score != position.score:
                return position, move
    raise AssertionError("No game ends with a shatter.")


@pytest.mark.parametrize("view", ["flat", "table"])
def test_bulwarks_score_waits_for_the_shatter_and_its_ending_for_rest(new_player, view):
    position, move = last_move_that_shatters()
    totals = set()
    for _, screen in moments(new_player, view, position, move):
        # Each crystal placed is standing or has been scored, bar the few in mid-shatter.
        assert 20 <= sum(screen["score"]) + screen["living"] <= 25
        totals.add(sum(screen["score"]))
    assert totals == {sum(position.score), sum(position.play(move).score)}
