"""The chase for a daily's medals in Chromium: replays, lines, sharing, backups and statistics."""

from playwright.sync_api import expect

from stonetable.daily.best_lines import best_line
from stonetable.daily.calendar import puzzle
from stonetable.daily.entries import Entry
from stonetable.games import GAMES
from tests.browser.test_daily import card, expect_medals, on_day, second_tab  # noqa: F401
from tests.daily.entries import finished, first_finish, on_par_line, with_margin

DAY = 25
KEY = f"daily.coterie.{DAY}"
PUZZLE = puzzle(GAMES["coterie"], DAY)
LOSS = with_margin(PUZZLE, -4)


def press(player, action):
    player.press(f'[data-action="{action}"]')


def play_line(player, end, start):
    """Play the player's moves of a line, from the position after `start` moves."""
    player.wait(start)
    for ply in range(start, len(end.moves), 2):
        player.play(end.moves[ply])
        player.wait(min(ply + 2, len(end.moves)))


def expect_result(player, medals, streak, *shared):
    """`shared` is the first line of the shared text, and its sentence about the try."""
    expect_medals(player, *medals)
    expect(player.page.locator(".next-daily")).to_have_attribute("data-streak", str(streak))
    expect(player.page.locator(".ending .gold")).to_have_count(1)
    press(player, "share")
    lines = player.page.get_by_role("dialog").get_by_role("textbox").input_value().split("\n")
    assert (lines[0], lines[2]) == shared
    assert lines[-1] == f"{player.address}#/day/coterie/{DAY}"
    player.press(player.button("Close"))
    expect(player.page.locator(".ending dialog")).to_have_count(0)


def gold_action(player):
    return player.page.locator(".ending .gold").get_attribute("data-action")


def test_a_loss_then_par_then_the_best_line_and_then_a_backup_is_merged(on_day):  # noqa: F811
    player = on_day(DAY, device="phone")
    player.store(f"daily.coterie.{DAY - 1}", on_par_line("coterie", DAY - 1).text())
    player.store(KEY, first_finish(PUZZLE, LOSS.history()[13]).text())
    player.open(f"daily/coterie/{DAY}")
    play_line(player, LOSS, 13)
    expect_result(player, [], 2, "Lost 6 to 10", "Played on the first try.")
    assert gold_action(player) == "review"
    first = Entry.read(player.stored(KEY))

    # The loss followed the par line for nine moves, so the replay starts there.
    press(player, "about")
    press(player, "rewind")
    player.page.get_by_role("slider").fill("9")
    player.page.reload()
    press(player, "play-from")
    player.wait(9)
    player.play(LOSS.history()[9].legal_moves[0])
    player.wait(11)
    player.press(player.button("Undo"))
    play_line(player, PUZZLE.deal.line(), 9)
    expect_medals(player, "bronze", "silver")
    assert gold_action(player) == "share"
    player.page.reload()
    par = ("🥈 Silver: won 11 to 5", "Made par on try 2. First game: lost by 4.")
    expect_result(player, ["bronze", "silver"], 2, *par)
    assert gold_action(player) == "other"

    press(player, "about")
    press(player, "watch-best")
    expect(player.page.locator('.play.watching:not([data-ply="0"])[data-ply]')).to_be_attached()
    press(player, "replay")
    best = best_line(PUZZLE.deal)
    play_line(player, best, 1)
    medals = ["bronze", "silver", "gold helped"]
    gold = (
        f"🥇 Gold: won {best.score[1]} to {best.score[0]}",
        "Beat par on try 3, with help. That matches the best line known. First game: lost by 4.",
    )
    expect_result(player, medals, 2, *gold)
    assert Entry.read(player.stored(KEY))[:4] == first[:4]

    # The other device played the day before these two, and today's puzzle later, with a small win.
    player.open("saves")
    player.press(player.button("Show it as a code"))
    other = on_day(DAY)
    other.store(f"daily.coterie.{DAY - 2}", finished(DAY - 2, outcome=-1, margin=-2).text())
    other.store(KEY, first_finish(PUZZLE, with_margin(PUZZLE, 2), at=first.result.at + 1).text())
    other.open("saves")
    other.page.get_by_label("paste").fill(player.page.get_by_label("Backup code").input_value())
    other.press(other.button("Import the code"))
    expect(other.page.locator(".import-report")).to_be_visible()
    other.open(f"daily/coterie/{DAY}")
    expect_result(other, medals, 3, *gold)
    other.open()
    expect_medals(other, "silver first", "gold helped", within='[data-game="coterie"] .week')


def test_a_hint_or_a_better_move_in_review_marks_later_tries_as_helped(on_day):  # noqa: F811
    for help_from in ("hint", "review"):
        player = on_day(DAY)
        player.store(KEY, first_finish(PUZZLE, LOSS).text())
        if help_from == "hint":
            player.open()
            player.press(card(player).locator('[data-next="replay"]'))
            player.wait(1)
            player.press(player.button("Hint"))
        else:
            player.open(f"daily/coterie/{DAY}")
            press(player, "review")
            expect(player.page.locator(".story")).to_be_visible()
            assert Entry.read(player.stored(KEY)).replays.helped_from == 0
            press(player, "better")
        player.page.wait_for_function(f"() => localStorage['stonetable.{KEY}'].includes('replays')")
        assert Entry.read(player.stored(KEY)).replays.helped_from == 2


def test_a_shared_link_opens_the_day_for_someone_who_has_played(on_day):  # noqa: F811
    player = on_day(DAY + 1)
    player.store("daily.coterie.1", on_par_line("coterie", 1).text())
    player.open(f"day/coterie/{DAY + 1}")
    player.wait(0)
    expect(player.page.locator('[data-hard="true"]')).to_be_visible()
    # Neither a line nor a replay can be reached before the first finish.
    for route in (f"line/coterie/{DAY}/best", f"replay/coterie/{DAY}"):
        player.open(route)
        player.page.wait_for_url(f"**/daily/coterie/{DAY}")
    # A friend for whom it is already tomorrow has sent this one.
    player.open(f"day/coterie/{DAY + 2}")
    press(player, "daily")
    player.page.wait_for_url(f"**/daily/coterie/{DAY + 1}")


def test_open_statistics_follow_another_tab_and_a_look_does_not_begin_a_day(on_day):  # noqa: F811
    player = on_day(DAY)
    player.store("daily.coterie.10", on_par_line("coterie", 10, 15)._replace(begun=DAY).text())
    player.store("daily.coterie.8", finished(8, outcome=-1, margin=-2).text())
    player.open("days/coterie")
    days = player.page.locator(".month a")
    expect(days.nth(9)).to_have_attribute("data-status", "begun")
    other = second_tab(player)
    other.open("daily/coterie/9")
    other.wait(1)
    other.open("daily/coterie/10")
    play_line(other, puzzle(GAMES["coterie"], 10).deal.line(), 15)
    expect_medals(player, "silver first", within=".month")
    expect(days.nth(9)).to_have_attribute("data-archive", "true")
    counted = days.nth(7).evaluate("day => getComputedStyle(day).backgroundColor")
    expect(days.nth(9)).not_to_have_css("background-color", counted)
    expect(days.nth(8)).to_have_attribute("data-status", "new")
