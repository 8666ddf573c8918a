"""The chase for a daily's medals in Chromium: replays, lines, sharing, backups and statistics."""

from playwright.sync_api import expect

from stonetable.api.sessions.session import session_at
from stonetable.daily.best_lines import best_line
from stonetable.daily.calendar import puzzle
from stonetable.daily.entries import Entry
from stonetable.games import GAMES
from tests.browser.test_daily import expect_medals, on_day, second_tab  # noqa: F401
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


def story(element):
    """The outcome, the try and the help that one element shows."""
    return tuple(element.get_attribute(f"data-{name}") for name in ("outcome", "try", "helped"))


def expect_result(player, medals, told, shared):
    expect_medals(player, *medals)
    assert story(player.page.locator(".ending [data-try]")) == told
    expect(player.page.locator(".ending .gold")).to_have_count(1)
    expect(player.page.locator(".ending .button")).to_have_count(3)
    press(player, "share")
    lines = player.page.locator("dialog textarea").input_value().split("\n")
    assert lines[1] == shared
    assert lines[-1].startswith(f"{player.address}#/day/coterie/{DAY}/")
    player.press(player.button("Close"))
    expect(player.page.locator(".ending dialog")).to_have_count(0)


def expect_rows(player, *told):
    """Your games, newest first."""
    player.open("games")
    rows = player.page.locator('[data-games="finished"] [data-try]')
    expect(rows).to_have_count(len(told))
    expect(player.page.locator(".history li")).to_have_count(len(told))
    assert [story(row) for row in rows.all()] == list(told)


def from_menu(player, *actions):
    player.press(player.button("Menu"))
    for action in actions:
        press(player, action)


def test_a_loss_then_par_then_the_best_line_and_then_a_backup_is_merged(on_day):  # noqa: F811
    player = on_day(DAY, device="phone")
    player.store(KEY, first_finish(PUZZLE, LOSS.history()[13]).text())
    player.open(f"daily/coterie/{DAY}")
    play_line(player, LOSS, 13)
    lost, par, gold = ("loss", "1", "false"), ("win", "2", "false"), ("win", "3", "true")
    expect_result(player, [], lost, "Lost 6 to 10, first try")
    first = Entry.read(player.stored(KEY))

    # The loss followed the par line for nine moves, so the replay starts there.
    from_menu(player, "rewind")
    player.page.get_by_role("slider").fill("9")
    press(player, "play-from")
    player.wait(9)
    player.play(LOSS.history()[9].legal_moves[0])
    player.wait(11)
    player.press(player.button("Undo"))
    play_line(player, PUZZLE.deal.line(), 9)
    expect_medals(player, "silver")
    player.page.reload()
    expect_result(player, ["silver"], par, "🥈 Won 11 to 5, try 2")

    from_menu(player, "about", "watch-best")
    expect(player.page.locator('.play.watching:not([data-ply="0"])[data-ply]')).to_be_attached()
    press(player, "replay")
    play_line(player, best_line(PUZZLE.deal), 1)
    expect_result(player, ["gold helped"], gold, "🥇 Won 15 to 1, try 3, with help")
    assert Entry.read(player.stored(KEY))[:4] == first[:4]
    expect_rows(player, gold, par, lost)
    player.open("days/coterie")
    expect_medals(player, "silver", within=".month")
    counts = player.page.locator(".medal-counts li")
    expect(counts.nth(1)).to_have_attribute("data-count", "1")
    expect(counts.nth(2)).to_have_attribute("data-count", "0")
    expect(counts.nth(2)).to_have_attribute("data-helped-count", "1")

    # The other device finished today's puzzle a moment later, with a small win.
    player.open("saves")
    player.press(player.button("Show it as a code"))
    other = on_day(DAY)
    other.store(KEY, first_finish(PUZZLE, with_margin(PUZZLE, 2), at=first.result.at + 1).text())
    other.open("saves")
    other.page.get_by_label("paste").fill(player.page.get_by_label("Backup code").input_value())
    other.press(other.button("Import the code"))
    expect(other.page.locator(".import-report")).to_be_visible()
    expect_rows(other, ("win", "4", "true"), ("win", "3", "false"), par, lost)
    other.press(other.page.locator(".history li").nth(2).get_by_role("button"))
    press(other, "resume")
    expect_result(other, ["bronze"], par, "🥉 Won 9 to 7, try 2")


def test_only_a_move_that_is_shown_is_help(on_day):  # noqa: F811
    def expect_shown(player):
        player.page.wait_for_function(f"() => localStorage['stonetable.{KEY}'].includes('shown')")

    player = on_day(DAY)
    player.store(KEY, first_finish(PUZZLE, LOSS).text())
    player.open(f"replay/coterie/{DAY}")
    player.wait(1)
    advice = player.page.locator(".commentary")
    before = advice.inner_text()
    press(player, "hint")
    expect(advice).not_to_have_text(before, use_inner_text=True)
    assert Entry.read(player.stored(KEY)).shown is None
    press(player, "hint")
    expect_shown(player)

    for found in (True, False):
        player = on_day(DAY)
        player.store(KEY, first_finish(PUZZLE, LOSS).text())
        player.open(f"daily/coterie/{DAY}")
        with player.page.expect_response("**/explain") as explained:
            press(player, "review")
        if found:
            press(player, "try")
            expect(player.page.locator('.play:not(.watching)[data-phase="yours"]')).to_be_attached()
            player.play(explained.value.json()["best"])
            expect(player.page.locator('[data-exercise="solved"]')).to_be_visible()
            player.page.go_back()
        else:
            # The move stays hidden until the help has been stored.
            player.page.route("**/note_help", lambda route: route.fulfill(status=500), times=1)
        press(player, "better")
        if not found:
            retry = player.page.locator(".commentary.error").get_by_role("button")
            expect(retry).to_be_visible()
            expect(player.page.locator('[data-story="better"]')).to_have_count(0)
            player.press(retry)
        expect(player.page.locator('[data-story="better"]')).to_be_visible()
        assert (Entry.read(player.stored(KEY)).shown is None) == found


def test_a_replay_whose_result_cannot_be_counted_says_so_and_is_retried(on_day):  # noqa: F811
    player = on_day(DAY)
    player.store(KEY, first_finish(PUZZLE, LOSS).text())
    end = PUZZLE.deal.line()
    player.resume(session_at(PUZZLE)._replace(kind="replay", position=end.previous))
    player.wait(15)
    player.page.route("**/daily_try", lambda route: route.fulfill(status=500))
    player.play(end.moves[15])
    retry = player.page.locator(".commentary.error").get_by_role("button")
    expect(retry).to_be_visible()
    expect(player.page.locator(".ending")).to_have_count(0)
    player.page.unroute("**/daily_try")
    player.press(retry)
    expect_medals(player, "silver")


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
    expect(days.nth(8)).to_have_attribute("data-status", "new")
