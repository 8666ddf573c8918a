"""A lost daily, won back in Chromium. `test_site.py` runs the same on the exported site."""

from playwright.sync_api import expect

from stonetable.daily.calendar import puzzle
from stonetable.daily.entries import Entry
from stonetable.daily.win_back import WinSearch
from stonetable.games import GAMES
from tests.browser.test_daily import expect_medals, on_day  # noqa: F401
from tests.browser.test_medals import expect_rows, play_line, press
from tests.daily.entries import first_finish, lost_by_the_weakest

DAY = 4


def test_a_lost_daily_is_won_back_with_a_solid_medal(on_day):  # noqa: F811
    day = puzzle(GAMES["coterie"], DAY)
    lost, search = lost_by_the_weakest(day.deal), WinSearch(day.deal)
    ply, win = search.rewind(lost)
    player = on_day(DAY, device="phone")
    player.store(f"daily.coterie.{DAY}", first_finish(day, lost.previous).text())
    player.open(f"daily/coterie/{DAY}")
    play_line(player, lost, len(lost.moves) - 1)
    player.press('.ending .gold[data-action="win-back"]')
    sign = player.page.locator("[data-outlook]")
    expect(sign).to_have_attribute("data-outlook", "known")
    player.wait(ply)

    # The move that lost the game still does.
    player.play(lost.moves[ply])
    player.wait(ply + 2)
    expect(player.page.locator('[data-action="take-back"]')).to_be_visible()
    # Coming back to it finds the same game.
    player.open(f"winback/coterie/{DAY}")
    player.wait(ply + 2)
    press(player, "take-back")
    expect(sign).to_have_attribute("data-outlook", "known")
    play_line(player, win, ply)

    expect(player.page.locator('.ending [data-try="2"]')).to_be_visible()
    medal = Entry.read(player.stored(f"daily.coterie.{DAY}")).best.medal(day.par)
    expect_medals(player, medal)
    player.open(f"daily/coterie/{DAY}")
    press(player, "see-win")
    expect_medals(player, medal)
    player.open()
    player.press('[data-game="coterie"] .puzzles [data-action="daily"]')
    expect_medals(player, medal)
    expect_rows(player, ("win", "2", "false"), ("loss", "1", "false"))
