"""A week of days, on a served site and on an exported one."""

import pytest
from playwright.sync_api import expect

from stonetable.coaching.explanations import play_out
from stonetable.daily.endgames import endgame_on
from stonetable.games import GAMES
from tests.browser.access import faults
from tests.browser.test_daily import card, moment, on_day, wake  # noqa: F401
from tests.daily.entries import on_par_line
from tests.export.exporting import DAY
from tools.endgames import winning_moves
from tools.hosting import hosting

GAME = GAMES["coterie"]


@pytest.fixture(params=["served", "exported"])
def address(request):
    if request.param == "served":
        yield request.getfixturevalue("site")
    else:
        with hosting(request.getfixturevalue("exported")) as host:
            yield host.address


def miss(player, day):
    start = endgame_on(GAME, day)
    player.wait(len(start.moves))
    player.play(next(move for move in start.legal_moves if move not in winning_moves(start)))
    expect(player.page.locator('[data-exercise="rejected"]')).to_be_visible()


def solve(player, day):
    position = endgame_on(GAME, day)
    while not position.over:
        player.wait(len(position.moves))
        move = GAME.analyst.hint(position.view())
        player.play(move)
        position = play_out(position, move)[:3][-1]
    expect(player.page.locator('[data-exercise="solved"]')).to_be_visible()


def test_a_week_with_a_missed_day(on_day, address):  # noqa: F811
    player = on_day(DAY, device="phone", address=address)
    page, step = player.page, card(player).locator("[data-next]")

    def home(day, streak, offered):
        player.open()
        wake(player, moment(day))
        expect(card(player)).to_have_attribute("data-day", str(day))
        expect(step).to_have_attribute("data-next", offered)
        expect(page.locator(f'[data-streak="{streak}"]' if streak else ".home")).to_be_visible()
        expect(page.locator("[data-streak]")).to_have_count(1 if streak else 0)

    def solve_from_home(day):
        player.press(step)
        solve(player, day)

    player.store(f"daily.coterie.{DAY}", on_par_line("coterie", DAY).text())
    home(DAY, 1, "endgame")
    player.press(step)
    miss(player, DAY)
    player.press('[data-action="retry"]')
    solve(player, DAY)
    expect(page.locator('[data-marks^="xf"]')).to_be_visible()
    assert faults(page) == []
    home(DAY, 1, "none")
    expect(card(player).locator(".gold")).to_have_count(0)

    # Begun on the second day and finished on the third, which also has its own.
    home(DAY + 1, 1, "endgame")
    player.press(step)
    miss(player, DAY + 1)
    home(DAY + 2, 1, "endgame")
    solve_from_home(DAY + 1)
    player.press(f'[data-action="next"][href$="/coterie/{DAY + 2}"]')
    solve(player, DAY + 2)
    home(DAY + 2, 3, "daily")

    # On the fourth day the player only looks at the daily, so the fifth begins from nothing.
    home(DAY + 3, 3, "endgame")
    player.press(card(player).locator('[data-action="daily"]'))
    player.wait()
    home(DAY + 4, 0, "endgame")
    solve_from_home(DAY + 4)
    home(DAY + 5, 1, "endgame")
    solve_from_home(DAY + 5)
    home(DAY + 6, 2, "endgame")
    player.press("[data-streak]")
    expect(page.locator(".totals dd")).to_have_text(["1", "1", "2", "3"])
