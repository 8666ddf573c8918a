"""Every game has an address of its own, and none is lost: the history, in Chromium."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

import stonetable
from stonetable.api.sessions.session import Session
from tests.api.calls import call
from tests.browser.access import NARROW, faults
from tests.browser.test_daily import on_day, second_tab  # noqa: F401
from tests.daily.entries import now, on_par_line
from tests.positions import at_random
from tools.saves import history_text

FROZEN = Path(__file__).parents[1] / "frozen"


def session(position, opponent="rival", seat=0):
    return Session(position, opponent and stonetable.opponent(opponent), seat, 0)


def links(position):
    return call("links", saved=session(position).text(), now=now(3))


def rows(player, group=""):
    return player.page.locator(f"[data-games{group and f'={group}'}] li[data-id]")


def actions(player, name):
    player.press(player.page.locator(f'li[data-id="{name}"] button'))
    found = player.page.locator("dialog [data-action]")
    expect(found.first).to_be_visible()
    return [each.get_attribute("data-action") for each in found.all()]


def test_links_are_games_of_their_own_through_reload_back_and_a_second_tab(new_player):
    first, second = (at_random("coterie", seed=seed) for seed in (3, 4))
    player = new_player()
    player.open(f"link/{links(first)['deal']}")
    player.wait(0)
    player.play(first.moves[0])
    player.wait(2)

    player.open(f"link/{links(first)['game']}")
    player.press(player.button("Menu"))
    player.press(player.button("Review"))
    player.press('.story [data-action="game"]')
    expect(player.page.locator(".review")).to_be_visible()
    for _ in first.moves:
        player.page.keyboard.press("ArrowLeft")
    player.wait(0)
    for _ in range(4):
        player.page.keyboard.press("ArrowRight")
    player.wait(4)
    other = second_tab(player)
    other.open(f"link/{links(second)['game']}")
    other.wait(len(second.moves))
    assert other.position("coterie") == second
    other.page.close()
    player.page.reload()
    player.wait(4)
    assert player.position("coterie") == first

    player.press(player.button("Try from here"))
    expect(player.page.locator(".play:not(.watching)")).to_have_attribute("data-ply", "4")
    player.page.go_back()
    expect(player.page.locator(".play.watching")).to_have_attribute("data-ply", "4")
    player.open(f"link/{links(first)['deal']}")
    player.wait(2)
    assert len(player.games()) == 4


def test_options_are_remembered_and_a_new_game_leaves_the_last_one(new_player):
    end = at_random("coterie")
    player = new_player()
    player.sit(end, "rival", seat=0)
    player.open("new/coterie")
    player.press('[data-action="choices"]')
    for group, place in (("Rules", 1), ("Your seat", 0)):
        player.page.locator(f'input[name="{group}"]').nth(place).check()
    player.press('[data-action="done"]')
    player.press('[data-opponent="rival"]')
    player.wait(0)
    assert player.position("coterie").variant == "even"
    player.open("new/coterie")
    player.page.reload()
    player.press('[data-action="choices"]')
    for group, place in (("Rules", 1), ("Your seat", 0)):
        expect(player.page.locator(f'input[name="{group}"]').nth(place)).to_be_checked()

    player.open("games")
    player.press(rows(player, "finished").get_by_role("link"))
    expect(player.page.locator(".story[data-story]")).to_be_visible()
    assert player.position("coterie") == end
    player.press(player.button("Menu"))
    expect(player.button("Send as a link")).to_be_visible()


def test_the_list_draws_without_python_and_a_removal_can_be_undone(new_player):
    player = new_player("phone", **NARROW)
    player.store("history.over", history_text(session(at_random("coterie"))))
    player.store("history.hidden", history_text(session(at_random("bulwark", plies=3), None)))
    player.store("daily.coterie.3", on_par_line("coterie", 3, 5).text())
    player.store("daily.coterie.4", on_par_line("coterie", 4).text())
    player.page.route("**/api/**", lambda route: route.abort())
    player.open("games")
    expect(rows(player)).to_have_count(4)
    expect(player.page.locator('[data-id="over"] [data-side]')).to_have_count(16)
    assert faults(player.page) == []

    shared = ["resume", "review", "send", "download"]
    for name, offered in {
        "daily-3": ["resume"],
        "daily-4": shared,
        "hidden": ["resume", "remove"],
    }.items():
        assert actions(player, name) == offered
        player.page.keyboard.press("Escape")
    before = player.stored("history.over")
    assert actions(player, "over") == [*shared, "remove"]
    player.press('[data-action="remove"]')
    expect(rows(player)).to_have_count(3)
    assert player.stored("history.over") is None
    player.press("[data-removed] button")
    expect(rows(player)).to_have_count(4)
    assert json.loads(player.stored("history.over")) == json.loads(before)
    expect(player.page.locator("[data-host]")).to_have_text(player.address.split("/")[2])
    player.open("play/coterie/elsewhere")
    expect(player.page.locator("[data-missing]")).to_be_visible()


def test_the_list_is_filtered_and_back_finds_it_as_it_was(new_player):
    player = new_player("phone")
    text = json.loads(history_text(session(at_random("coterie"))))
    for number in range(30):
        player.store(f"history.g{number}", json.dumps(text | {"at": 100 - number}))
    player.store("history.two", history_text(session(at_random("bulwark"), None)))
    player.store("daily.coterie.4", on_par_line("coterie", 4).text())
    player.open("games")
    game, kind = (player.page.locator(f'[data-filter="{name}"]') for name in ("game", "kind"))
    for chosen, ids in {
        ("bulwark", ""): ["two"],
        ("", "friend"): ["two"],
        ("coterie", "daily"): ["daily-4"],
        ("bulwark", "daily"): [],
    }.items():
        game.select_option(chosen[0])
        kind.select_option(chosen[1])
        expect(rows(player)).to_have_count(len(ids))
        assert [row.get_attribute("data-id") for row in rows(player).all()] == ids

    game.select_option("coterie")
    kind.select_option("opponent")
    player.press('[data-games="finished"] > button')
    player.press('[data-id="g26"] a')
    expect(player.page.locator(".play")).to_be_visible()
    player.page.go_back()
    expect(rows(player)).to_have_count(30)
    expect(kind).to_have_value("opponent")
    expect(player.page.locator('[data-id="g26"]')).to_be_in_viewport()


def test_one_game_of_a_match_file_is_chosen_and_a_hint_marks_it_as_helped(new_player, tmp_path):
    games = [at_random("coterie", seed=seed, plies=12) for seed in range(3)]
    file = tmp_path / "match.jsonl"
    file.write_text("".join(json.dumps(game.record()) + "\n" for game in games))
    player = new_player()
    player.open("games")
    player.page.set_input_files("input[type=file]", file)
    player.page.get_by_role("spinbutton").fill("2")
    player.press("dialog button[type=submit]")
    player.wait(12)
    player.press(player.button("Hint"))
    expect(player.page.locator("[data-hint]")).to_be_visible()
    assert not any(each.helped for each in player.games().values())
    player.press(player.button("Hint"))
    player.page.wait_for_function("() => Object.values(localStorage).join().includes('[\"hint\"]')")
    assert [(each.position, each.helped) for each in player.games().values()] == [
        (games[1], ("hint",))
    ]


def test_everything_that_the_first_release_stored_opens(on_day):  # noqa: F811
    """The sample is the storage of a Chromium in which that release was played."""
    sample = json.loads((FROZEN / "storage-1.json").read_text())
    stored = {key.removeprefix("stonetable."): text for key, text in sample.items()}
    player = on_day()
    for key, text in stored.items():
        player.store(key, text)
    page = player.page

    for route, key in {
        "review/coterie": "cache.review.coterie",
        "play/coterie": "game.coterie",
        "practice/coterie": "practice.coterie",
        "play/bulwark": "game.bulwark",
    }.items():
        position = Session.read(stored[key]).position
        player.open(route)
        expect(page).to_have_url(re.compile(rf"{position.game}/\w+"))
        shown = ".story" if "review" in route else f'.play[data-ply="{len(position.moves)}"]'
        expect(page.locator(shown)).to_be_visible()
        assert player.position(position.game) == position

    player.open("games")
    expect(rows(player, "unfinished")).to_have_count(4)
    expect(rows(player, "finished")).to_have_count(2)
    expect(rows(player).filter(has=page.locator("[data-side]"))).to_have_count(6)
    player.press('[data-games="unfinished"] [data-id="daily-10"] a')
    player.wait(len(json.loads(stored["daily.bulwark.10"])["line"]) // 2)

    (mood,) = (text for key, text in stored.items() if key.startswith("ladder.rival."))
    player.open("new/coterie")
    word = {"win": "won", "draw": "drawn", "loss": "lost"}[mood]
    expect(page.locator('[data-opponent="rival"]')).to_contain_text(f"1 {word}")
    for key, text in stored.items():
        if not key.startswith(("cache.", "ladder.")):
            assert player.stored(key) == text
    expect(page.locator(".notice")).to_have_count(0)
