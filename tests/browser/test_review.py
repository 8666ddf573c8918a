"""Review: the story of a game, a second try, and every move in turn."""

import json
import re

import pytest
from playwright.sync_api import expect

from stonetable.api.sessions.session import Session
from stonetable.coaching.progress import Progress
from tests.browser.access import faults
from tests.coaching.games import saved, thrown_away
from tools.endgames import winning_moves

SMALLEST = {"viewport": {"width": 320, "height": 568}}


def review(player, session):
    player.resume(Session.read(session))
    player.press(player.button("Review"))
    expect(player.page.locator(".story")).to_be_visible()


def press(player, action):
    player.press(f'[data-action="{action}"]')


def expect_place(player, place):
    expect(player.page).to_have_url(re.compile(rf"#/review/\w+/\w+/{place}$"))


@pytest.mark.parametrize(("game", "least_cell"), [("coterie", 52), ("bulwark", 44)])
def test_a_lost_win_is_explained_tried_and_shown_on_the_smallest_phone(
    new_player, game, least_cell
):
    start, end = thrown_away(game)
    ply, (winner,) = len(start.moves), winning_moves(start)
    player = new_player("phone", **SMALLEST)
    page = player.page
    review(player, saved(end, start.to_move))
    expect_place(player, f"{ply}/why")
    cell = player.cell(re.search("@(..)", end.moves[ply])[1])
    expect(cell.locator('[data-tone="mistake"]')).to_be_visible()
    expect(page.locator(".story").get_by_role("img").first).to_be_visible()
    assert cell.bounding_box()["width"] >= least_cell
    expect(page.locator("[data-piece]").first).to_be_in_viewport(ratio=1)
    expect(page.locator(".story")).to_be_in_viewport(ratio=1)
    assert faults(page) == []
    assert len(Progress.read(player.stored(f"endgames.{game}")).own) == 1

    for step in ("better", "game"):
        press(player, step)
        expect(page.locator('[data-story="mistake"]')).to_have_count(0)
        page.go_back()
        expect(page.locator('[data-story="mistake"]')).to_be_visible()
    press(player, "try")
    player.play(end.moves[ply])
    expect(page.locator('[data-exercise="rejected"]')).to_be_visible()
    press(player, "retry")
    expect(page.locator('.play[data-mode="piece"] [data-exercise="open"]')).to_be_visible()
    page.reload()
    expect_place(player, f"{ply}/try")
    player.play(winner)
    expect(page.locator('[data-exercise="solved"] [data-action="next"]')).to_be_visible()
    page.go_back()
    press(player, "better")
    expect_place(player, f"{ply}/better")
    expect(player.cell(re.search("@(..)", winner)[1]).locator('[data-tone="good"]')).to_be_visible()


@pytest.mark.needs_server
def test_no_move_is_judged_twice_and_the_review_ends_with_advice(new_player):
    start, end = thrown_away("coterie")
    player = new_player(forced_colors="active")
    page, answers = player.page, []
    page.on(
        "requestfinished",
        lambda each: (
            re.search("/(judge|explain|sum_up)$", each.url)
            and answers.append(each.response().json())
        ),
    )
    review(player, saved(end, start.to_move))
    press(player, "game")
    expect_place(player, len(start.moves) + 1)
    expect(page.locator('.review[data-done="true"]')).to_be_focused()
    expect(page.locator('.graph [data-exact="true"]')).to_have_count(8)
    colours = page.locator('.graph, .graph .ahead[data-exact="true"]').evaluate_all(
        "([graph, bar]) => [getComputedStyle(graph), getComputedStyle(bar, '::before')]"
        ".map((style) => style.backgroundColor)"
    )
    assert colours == ["rgb(15, 17, 21)", "rgb(111, 220, 182)"]

    page.reload()
    press(player, "explain")
    expect(page.locator('[data-story="mistake"]')).to_be_focused()
    expect_place(player, f"{len(start.moves)}/why")
    press(player, "better")
    press(player, "next")
    expect(page.locator('[data-story="mistake"]')).to_be_focused()
    summary = next(each for each in answers if "plies" in each)
    for ply in summary["plies"][1:]:
        expect_place(player, f"{ply}/why")
        press(player, "better")
        press(player, "next")
    expect(page.locator('[data-story="advice"]')).to_be_focused()
    press(player, "lesson")
    expect(page).to_have_url(re.compile(f"#/learn/coterie/{summary['lesson']['number']}$"))
    page.go_back()
    press(player, "endgames")
    expect(page).to_have_url(re.compile(f"#/endgames/coterie/theme/{summary['theme']['name']}$"))
    judged = [move["ply"] for answer in answers for move in answer.get("judged", [answer])]
    assert sorted(judged) == list(range(len(end.moves)))


def test_the_punishment_plays_by_itself_with_the_names_and_colours_of_the_game(new_player):
    start, end = thrown_away("coterie")
    ply = len(start.moves)
    names = ("Ada", "Bo") if start.to_move else ("Bo", "Ada")
    session = Session(end, None, 1 - start.to_move, 0, names=names)._replace(kind="watched")
    player = new_player(reduced_motion="no-preference")
    page = player.page
    kept = {"format": 1, "at": 1, "session": session.saved()}
    player.store("history.watched", json.dumps(kept))
    player.open("review/coterie/watched")
    expect(page.locator(".story h2")).to_contain_text("Bo")
    expect(page.locator(f'.play[data-ply="{ply + 2}"]')).to_be_attached()
    press(player, "try")
    expect(page.locator('[data-exercise="open"]')).to_be_visible()
    expect(page.locator('.player.garnet[aria-current="true"] b')).to_have_text("Bo")
