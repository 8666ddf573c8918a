"""Export and import, in Chromium: what is merged, and what the player is told."""

import json
import random
import string

from playwright.sync_api import expect

from stonetable.api.sessions.session import Session
from stonetable.daily.calendar import puzzle
from stonetable.daily.entries import MAX_REPLAYS, Entry, Result
from stonetable.daily.tries import Try
from stonetable.games import GAMES
from tests.browser.test_history import FROZEN, rows, session
from tests.daily.entries import finished, first_finish, on_par_line, with_margin
from tests.positions import at_random
from tools.saves import history_text

SEAT = '{"format":1,"token":"%s","since":1}' % ("a" * 32)


def import_saves(player, saves):
    text = json.dumps({"format": 1, "saves": saves}).encode()
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": text}
    player.page.set_input_files("input[type=file]", file)


def reported(player, outcome):
    return player.page.locator(f'[data-outcome="{outcome}"] li')


def test_an_import_keeps_both_games_and_lists_what_it_did(new_player):
    ours, theirs = (session(at_random("coterie", seed=seed, plies=4)) for seed in (1, 2))
    day = puzzle(GAMES["coterie"], 25)
    player = new_player()
    for key, text in {
        "game.coterie": ours.text(),
        "daily.coterie.3": finished(3, at=9).text(),
        "daily.coterie.4": on_par_line("coterie", 4, 5).text(),
        "daily.coterie.25": first_finish(day, with_margin(day, -2), at=1000).text(),
        "ladder.rival.aa": "win",
        "seat.room": '{"format":1,"token":null,"since":2}',
    }.items():
        player.store(key, text)
    player.open("saves")
    backup = {
        "game.coterie": theirs.text(),
        "daily.coterie.3": finished(3, at=1, outcome=-1, margin=-2).text(),
        "daily.coterie.4": on_par_line("coterie", 4).text(),
        "daily.coterie.25": first_finish(day, with_margin(day, 2), at=9000).text(),
        "ladder.rival.aa": "win",
        "ladder.rival.bb": "loss",
        "seat.room": SEAT,
        "preference.opponent.coterie": '"curator"',
    }
    import_saves(player, backup)
    added = ["1 result", "1 setting", "1 seat", "1 game"]
    expect(reported(player, "added")).to_contain_text(added)
    expect(reported(player, "updated")).to_contain_text(["No. 3", "No. 4", "No. 25"])
    expect(reported(player, "left out")).to_have_count(0)
    assert {each.position for each in player.games().values()} == {ours.position, theirs.position}
    assert player.stored("seat.room") == SEAT

    import_saves(player, backup)
    expect(player.page.locator('[data-imported="false"]')).to_be_visible()
    expect(player.page.locator(".import-report li")).to_have_count(0)
    player.open("games")
    expect(rows(player).filter(has_text="No. 25")).to_have_count(2)
    player.open("new/coterie")
    expect(player.page.locator('[data-opponent="rival"]')).to_contain_text("1 won, 1 lost")
    assert player.stored("preference.opponent.coterie") == '"curator"'


def test_an_import_claims_nothing_that_is_damaged_or_finds_no_room(new_player):
    player = new_player()
    player.open("saves")
    illegal = json.loads(history_text(session(at_random("coterie", plies=2))))
    illegal["session"]["record"]["moves"].append("nonsense")
    damaged = dict.fromkeys(["daily.coterie.3", "record.rival", "seat.a", "game.coterie"], "{")
    import_saves(player, damaged | {"history.a": json.dumps(illegal)})
    expect(reported(player, "left out")).to_contain_text(
        ["1 daily", "1 result", "1 seat", "2 games"]
    )
    expect(player.page.locator('[data-imported="false"]')).to_be_visible()

    player.page.evaluate(
        """() => { for (let size = 1 << 22, n = 0; size >= 1; n++) {
          try { localStorage[n] = "x".repeat(size); } catch { size >>= 1; } } }"""
    )
    import_saves(player, json.loads((FROZEN / "backup-1.json").read_text())["saves"])
    expect(reported(player, "left out").filter(has_text="full")).to_have_count(4)
    expect(player.page.locator('[data-imported="false"]')).to_be_visible()


def test_a_refusal_gives_way_to_the_next_import_whose_unfinished_daily_has_a_date(new_player):
    player = new_player()
    player.open("saves")
    player.page.get_by_label("paste").fill("hello")
    player.press(player.button("Import the code"))
    expect(player.page.locator('.import-report [data-request="failed"]')).to_be_visible()
    saves = {f"daily.coterie.{day}": on_par_line("coterie", day, 3).text() for day in (9, 12)}
    player.page.get_by_label("paste").fill(json.dumps({"format": 1, "saves": saves}))
    player.press(player.button("Import the code"))
    expect(reported(player, "added")).to_have_count(1)
    expect(player.page.locator('.notice, [data-request="failed"]')).to_have_count(0)
    player.open("games")
    expect(rows(player).locator("small")).to_contain_text(["12 Dec", "9 Dec"])


def test_an_imported_setting_applies_without_a_reload(new_player):
    player = new_player()
    player.sit(at_random("coterie", plies=1))
    player.open("saves")
    import_saves(player, {"preference.muted": "true"})
    expect(reported(player, "added")).to_have_count(1)
    player.page.go_back()
    player.press(player.button("Menu"))
    expect(player.page.get_by_label("Muted")).to_be_checked()


def test_the_frozen_backup_of_a_history_imports_whole(new_player):
    file = FROZEN / "backup-history-1.json"
    player = new_player()
    player.open("saves")
    player.page.set_input_files("input[type=file]", file)
    expect(reported(player, "added")).to_contain_text(["2 dailies", "1 result", "6 games"])
    expect(reported(player, "left out")).to_have_count(0)
    saves = json.loads(file.read_text())["saves"]
    for name, game in player.games().items():
        assert game == Session.read(json.dumps(json.loads(saves[f"history.{name}"])["session"]))


def fullest_entry(name, day):
    """A day lost at first, and then replayed until it holds all that an entry can."""
    line = on_par_line(name, 4).line
    result = Result(2_100_000_000_000, day, -1, -10, 10)
    at = result.at // 1000 + 80_000
    lines = [f"{line[:-1]}{letter}" for letter in "wxyz"][:MAX_REPLAYS]
    replays = tuple(Try(10 + n, -1, -10, True, each, at) for n, each in enumerate(lines))
    return Entry(day, day, line, result, replays, 13, at)


def ten_years():
    """Both dailies at their fullest, both endgames and twelve ladder games, every day."""
    days, chooser, saves = 3653, random.Random(1), {}
    for name, game in GAMES.items():
        entry = fullest_entry(name, days)
        for day in range(1, days + 1):
            saves[f"daily.{name}.{day}"] = entry._replace(day=day, begun=day).text()
        solved = {"steps": "xxff", "moves": "0a0b0c0d", "solved": True}
        endgames = {"format": 1, "days": dict.fromkeys(range(1, days + 1), solved)}
        saves[f"endgame-days.{name}"] = json.dumps(endgames, separators=(",", ":"))
        ids = "".join(chooser.choices(string.digits + string.ascii_lowercase, k=8 * 6 * days))
        record = {"format": 1, "won": ids, "helped": "", "drawn": "", "lost": ""}
        saves[f"record.{next(iter(game.opponents))}"] = json.dumps(record)
    longest = history_text(session(at_random("bulwark", "siege"), "warden"), at=2_100_000_000_000)
    return saves | {f"history.{number:010}": longest for number in range(500)}


def test_ten_years_of_heavy_play_fit_and_export_and_import(new_player):
    saves = ten_years()
    size = sum(len(f"stonetable.{key}{text}") for key, text in saves.items())
    print(f"Ten years take {size:,} characters.")
    assert size < 4_700_000
    player, other = new_player(), new_player()
    player.open("games")
    player.page.evaluate(
        "text => Object.entries(JSON.parse(text))"
        ".forEach(([key, text]) => localStorage.setItem(`stonetable.${key}`, text))",
        json.dumps(saves),
    )
    player.page.reload()
    expect(rows(player)).to_have_count(20)
    player.open("saves")
    with player.page.expect_download() as download:
        player.press(player.button("Download a backup"))
    print(f"Their backup is {download.value.path().stat().st_size:,} bytes.")
    other.open("saves")
    other.page.set_input_files("input[type=file]", download.value.path())
    for count, kinds in {"7,306": 2, "43,836": 1, "500": 1}.items():
        expect(reported(other, "added").filter(has_text=count)).to_have_count(kinds)
    stored = json.loads(other.page.evaluate("JSON.stringify(localStorage)"))
    assert all(json.loads(stored[f"stonetable.{key}"]) == json.loads(saves[key]) for key in saves)
    # Home's request carries every daily, and would have been reported here if it were refused.
    assert "stonetable.cache.home" in stored
    expect(other.page.locator(".notice")).to_have_count(0)
