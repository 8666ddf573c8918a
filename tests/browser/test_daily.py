"""The daily in Chromium: its clocks, its tabs and its storage."""

import json
import re
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from stonetable.daily.calendar import date_of, puzzle
from stonetable.daily.entries import Entry
from stonetable.games import GAMES
from tests.browser.player import Player
from tests.daily.entries import finished, on_par_line

DAY = 10
KEY = f"daily.coterie.{DAY}"
DEAL = puzzle(GAMES["coterie"], DAY).deal
LINE = DEAL.line()


def moment(day, hour=9, minute=0, zone="UTC"):
    return datetime.combine(date_of(day), time(hour, minute), ZoneInfo(zone))


@pytest.fixture
def on_day(new_player):
    def arrive(day=DAY, hour=9, minute=0, *, zone="UTC", device="desktop", **options):
        player = new_player(device, timezone_id=zone, **options)
        player.page.clock.set_fixed_time(moment(day, hour, minute, zone))
        return player

    return arrive


TO_DAILY = '[data-action="daily"]'


def card(player, game="coterie"):
    return player.page.locator(f'.game-card[data-game="{game}"]')


def expect_medals(player, *medals, within=".ending"):
    """Each is a medal's name, and then "first" or "helped" if it is marked so."""
    shown = player.page.locator(f'{within} .medal[data-earned="true"]')
    expect(shown).to_have_count(len(medals))
    for index, each in enumerate(medals):
        name, _, mark = each.partition(" ")
        marks = f"""[data-first-try="{json.dumps(mark == "first")}"]"""
        marks += f"""[data-helped="{json.dumps(mark == "helped")}"]"""
        exact = player.page.locator(f'[data-medal="{name}"]{marks}')
        expect(shown.nth(index).and_(exact)).to_be_visible()


def resume(player, plies):
    """Resume the day's Coterie after `plies` moves of its par line."""
    player.store(KEY, on_par_line("coterie", DAY, plies).text())
    player.open(f"daily/coterie/{DAY}")
    player.wait(plies)


def second_tab(player):
    return Player(player.page.context.new_page(), player.address, touch=player.touch)


def wake(player, when):
    player.page.clock.set_fixed_time(when)
    player.page.evaluate("dispatchEvent(new Event('focus'))")


@pytest.mark.parametrize("game", GAMES)
def test_the_par_line_makes_exactly_par(on_day, game):
    deal = puzzle(GAMES[game], DAY).deal
    player = on_day(device="phone", permissions=["clipboard-read", "clipboard-write"])
    page = player.page
    player.open()
    expect(card(player, game)).to_have_attribute("data-day", str(DAY))
    player.press(card(player, game).locator(TO_DAILY))
    player.wait(deal.seat)
    expect(page.get_by_role("region", name="Your goal")).to_be_in_viewport(ratio=1)
    player.press(player.button("Menu"))
    expect(
        page.get_by_role("button", name=re.compile("Undo|Hint|good move|Download|link"))
    ).to_have_count(0)
    player.press(player.button("Close"))

    player.play_out(deal.line().history()[deal.seat], deal.opponent.name, seed=deal.seed)
    expect_medals(player, "silver first")
    player.press(player.button("Share"))
    page.get_by_label("Colour-blind").check()
    player.press(player.button("Copy"))
    expect(page.get_by_text("Copied.")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert ("🥈" in copied, "🔴" in copied, "🟥" in copied) == (True, True, False)
    assert copied.splitlines()[-1].startswith(f"{player.address}#/day/{game}/{DAY}/")


WALK_A_YEAR = """async (moments) => {
  const Real = Date, seen = [];
  for (const [at, day] of moments) {
    globalThis.Date = class extends Real {
      constructor(...parts) { super(...(parts.length ? parts : [at])); }
    };
    dispatchEvent(new Event("focus"));
    const shown = () => document.querySelector(".game-card").dataset.day;
    await null;
    while (!shown()) await new Promise((resolve) => setTimeout(resolve, 5));
    seen.push(shown());
  }
  return seen;
}"""


@pytest.mark.parametrize("zone", ["America/New_York", "Europe/Rome", "Australia/Sydney"])
def test_the_number_rises_by_one_each_date_through_a_year_of_clock_changes(on_day, zone):
    player = on_day(1, zone=zone)
    player.open()
    expect(card(player)).to_have_attribute("data-day", "1")
    moments = [
        (moment(day, hour, minute, zone).timestamp() * 1000, day)
        for day in range(1, 367)
        for hour, minute in ((0, 0), (23, 59))
    ]
    assert player.page.evaluate(WALK_A_YEAR, moments) == [str(day) for _, day in moments]


def test_one_date_is_one_puzzle_at_both_ends_of_the_earth(on_day):
    for zone, hour in (("Pacific/Kiritimati", 0), ("Pacific/Pago_Pago", 23)):
        player = on_day(hour=hour, zone=zone)
        player.open("daily/coterie")
        player.wait(1)
        player.play(LINE.moves[1])
        player.wait(3)
        assert player.stored(KEY) == on_par_line("coterie", DAY, 3).text()


def test_a_game_finished_after_midnight_counts_for_the_day_that_it_was_dealt(on_day):
    player = on_day(hour=23, minute=59)
    resume(player, 15)
    wake(player, moment(DAY + 1, 0, 1))
    expect(player.button(f"No. {DAY + 1} is ready")).to_be_visible()
    player.play(LINE.moves[15])
    expect_medals(player, "silver first")
    assert Entry.read(player.stored(KEY)).counts
    assert player.stored(f"daily.coterie.{DAY + 1}") is None


def test_a_tab_left_for_thirty_hours_offers_today_and_keeps_one_result(on_day):
    player = on_day()
    player.store(KEY, on_par_line("coterie", DAY).text())
    player.open()
    expect(card(player)).to_have_attribute("data-status", "done")
    wake(player, moment(DAY) + timedelta(hours=30))
    expect(card(player)).to_have_attribute("data-day", str(DAY + 1))
    expect(player.page.locator("[data-streak]")).to_have_attribute("data-streak", "1")
    expect(card(player)).to_have_attribute("data-status", "new")
    player.open("days/coterie")
    expect(player.page.locator(".totals dd").first).to_have_text("1")
    expect(player.page.locator(".month a")).to_have_count(DAY + 1)


def test_of_two_tabs_the_first_finish_counts_and_both_agree(on_day):
    first = on_day()
    resume(first, 13)
    second = second_tab(first)
    # A frozen tab receives no storage events from the other.
    second.page.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    second.open(f"daily/coterie/{DAY}")
    second.wait(13)
    first.play_out(LINE.history()[13], "curator", seed=DEAL.seed)
    result = first.stored(KEY)
    second.play(next(move for move in LINE.history()[13].legal_moves if move != LINE.moves[13]))
    for tab in (first, second):
        expect_medals(tab, "silver first")
    expect(second.page.locator(".notice")).to_contain_text("another tab")
    assert second.stored(KEY) == result


def test_neither_a_reload_nor_a_second_tab_gives_a_move_back(on_day):
    player = on_day()
    resume(player, 5)
    other = second_tab(player)
    other.open(f"daily/coterie/{DAY}")
    other.wait(5)
    player.play(LINE.moves[5])
    expect(player.page.locator('.play:not([data-ply="5"])')).to_be_attached()
    player.page.reload()
    player.page.keyboard.press("u")
    for tab in (player, other):
        tab.wait(7)
    assert player.stored(KEY) == on_par_line("coterie", DAY, 7).text()


def test_the_calendar_has_no_end_and_a_message_before_its_start(on_day):
    late = on_day(731)
    late.open("daily/bulwark")
    late.wait()
    expect(late.page.locator(".badge")).to_contain_text("No. 731")
    early = on_day(0)
    early.open()
    expect(early.page.get_by_text("The dailies begin on 2026-12-01").first).to_be_visible()


def test_the_cards_that_another_release_left_are_not_shown(on_day):
    player = on_day()
    player.prefer(**{"welcomed.coterie": True})
    player.open()
    expect(card(player)).to_have_attribute("data-day", str(DAY))
    title = card(player).locator("[data-next] > span").evaluate("span => span.firstChild.data")
    old = json.loads(player.stored("cache.home").replace(title, "Of old")) | {"version": "A"}
    assert "Of old" in str(old)
    player.page.evaluate("old => localStorage['stonetable.cache.home'] = old", json.dumps(old))
    player.page.reload()
    expect(card(player)).to_have_attribute("data-day", str(DAY))
    expect(card(player)).to_contain_text(title)


@pytest.mark.parametrize("damaged", ["null", '{"format":1,"da', '{"format":3,"new":true}'])
def test_unreadable_saves_are_kept_and_mentioned_once(on_day, damaged):
    player = on_day()
    for key in (KEY, "game.coterie", "cache.home"):
        player.store(key, damaged)
    player.open("daily/coterie")
    expect(player.page.locator(".notice", has_text="could not be read")).to_have_count(2)
    player.wait(1)
    for route in ("daily/coterie", "play/coterie"):
        player.open(route)
        player.page.reload()
        player.wait(1)
        expect(player.page.locator(".notice")).to_have_count(0)
    assert player.stored(KEY) == player.stored("game.coterie") == damaged


@pytest.mark.parametrize(
    "fault",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })",
        "Storage.prototype.setItem = () => { throw new Error('full'); }",
    ],
    ids=["reading", "writing"],
)
def test_a_game_can_be_finished_when_storage_throws(on_day, fault):
    player = on_day()
    # Without storage the view preference cannot be set, so disable WebGL to get the flat board.
    player.page.add_init_script(f"HTMLCanvasElement.prototype.getContext = () => null; {fault}")
    player.open("daily/coterie")
    notice = player.page.locator(".notice", has_text="will not save")
    expect(notice).to_have_count(1)
    player.wait(1)
    for each in player.page.locator(".notice button").all()[::-1]:
        each.click()
    player.play_out(LINE.history()[1], "curator", seed=DEAL.seed)
    expect_medals(player, "silver first")
    expect(notice).to_have_count(0)


@pytest.mark.parametrize("by", ["file", "code"])
def test_a_backup_brings_the_streak_back(on_day, by):
    player = on_day()
    for day in range(DAY - 7, DAY):
        player.store(f"daily.coterie.{day}", finished(day).text())
    player.open()
    player.press('[data-action="backup"]')
    cleared = on_day()
    cleared.prefer(**{"welcomed.coterie": True})
    cleared.store(KEY, finished(DAY).text())
    cleared.store(f"daily.coterie.{DAY - 1}", "{damaged")
    cleared.open("saves")
    if by == "file":
        with player.page.expect_download() as download:
            player.press(player.button("Download a backup"))
        cleared.page.set_input_files("input[type=file]", download.value.path())
    else:
        player.press(player.button("Show it as a code"))
        cleared.page.get_by_label("paste").fill(
            player.page.get_by_label("Backup code").input_value()
        )
        cleared.press(cleared.button("Import the code"))
    expect(cleared.page.locator('[data-imported="true"]')).to_be_visible()
    cleared.open()
    expect(cleared.page.locator("[data-streak]")).to_have_attribute("data-streak", "8")


def test_with_no_clipboard_the_result_is_text_to_select(on_day):
    player = on_day()
    player.page.add_init_script(
        "delete Navigator.prototype.clipboard; delete Navigator.prototype.share"
    )
    resume(player, 16)
    player.press(player.button("Share"))
    sheet = player.page.get_by_role("dialog")
    expect(sheet.locator("textarea")).to_have_value(re.compile("🥈"))
    expect(sheet).to_contain_text("Select the text")
    expect(sheet.get_by_role("button", name=re.compile("Copy|Share"))).to_have_count(0)


def test_closing_the_share_sheet_is_no_error(on_day):
    player = on_day()
    player.page.add_init_script(
        "navigator.share = async ({ text }) => {"
        " window.shared = text; throw new DOMException('closed', 'AbortError'); }"
    )
    resume(player, 16)
    player.press(player.button("Share"))
    sheet = player.page.get_by_role("dialog")
    sheet.get_by_role("button", name="Share").click()
    assert "🥈" in player.page.evaluate("shared")
    expect(sheet.get_by_role("button", name="Copy")).to_be_visible()
    expect(sheet.locator(".copyable p")).to_be_empty()
