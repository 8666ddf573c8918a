"""The guided path and the lessons, in Chromium."""

import pytest
from playwright.sync_api import expect

from stonetable.api.handlers.lessons import lesson_exercise
from stonetable.api.teaching.guided_game import GuidedGame
from stonetable.games import GAMES
from tests.browser.test_site import host, release_python  # noqa: F401
from tests.positions import at_random

EACH_GAME = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))


def reaches(player, status):
    expect(player.page.locator(f'[data-exercise="{status}"]')).to_be_visible()


LEARN = '[data-next="learn"]'


def learn(game):
    return f'[data-game="{game}"] {LEARN}'


def solve(player, lesson):
    reaches(player, "open")
    player.play(lesson.solution)
    reaches(player, "solved")
    player.press('[data-action="next"]')


@EACH_GAME
def test_a_new_player_is_guided_by_touch_to_a_first_win(new_player, game):
    player = new_player("phone")
    page = player.page
    player.open()
    player.press(learn(game.name))
    expect(page.locator(".exercise")).to_contain_text(game.guide.goal, ignore_case=True)
    for lesson in game.lessons[: game.guide.lessons]:
        solve(player, lesson)

    exercise = GuidedGame(game, game.guide).exercise()
    position = exercise.start
    while not position.over:
        player.wait(len(position.moves))
        if len(position.moves) == len(exercise.start.moves) + 2:
            page.reload()
            player.wait(len(position.moves))
        expect(page.locator(".exercise")).to_contain_text(exercise.coach(position))
        move = exercise.hint(position)
        player.play(move)
        for each in (move, *exercise.judge(position, move).then):
            position = position.play(each)

    expect(page.locator('.ending.win .gold[data-action="endgame"]')).to_be_visible()
    player.press('[data-action="opponent"]')
    expect(page.locator(".scoreboard")).to_contain_text(exercise.opponent)
    expect(page.locator("[data-exercise]")).to_have_count(0)
    player.open()
    expect(page.locator(LEARN)).to_have_count(len(GAMES) - 1)


def test_the_path_resumes_goes_back_and_is_skipped_to_a_shared_daily(new_player):
    game, player = GAMES["coterie"], new_player("phone")
    page = player.page
    # The link is opened in a page that is already running, as it is in an installed app.
    player.open()
    expect(page.locator(learn("coterie"))).to_be_visible()
    player.open("day/coterie/1")
    expect(page.locator(".badge")).to_contain_text(game.lessons[0].title)
    player.open()
    player.press(learn("coterie"))
    solve(player, game.lessons[0])
    expect(page.locator(".badge")).to_contain_text(game.lessons[1].title)
    page.go_back()
    expect(page.locator(".badge")).to_contain_text(game.lessons[0].title)
    page.go_back()
    page.reload()
    player.press(learn("coterie"))
    expect(page.locator(".badge")).to_contain_text(game.lessons[1].title)
    player.press('[data-action="skip"]')
    page.wait_for_url("**/daily/coterie/1")
    player.open()
    expect(page.locator(LEARN)).to_have_attribute("href", "#/learn/bulwark")


def test_someone_with_a_saved_game_is_not_offered_its_path(new_player):
    player = new_player()
    player.sit(at_random("bulwark", plies=4), "squire")
    player.open()
    expect(player.page.locator(LEARN)).to_have_attribute("href", "#/learn/coterie")


def test_a_refutation_is_played_and_taken_back_by_keyboard(new_player):
    player = new_player()
    page, exercise = player.page, lesson_exercise(GAMES["coterie"], 5)
    ply = len(exercise.start.moves)
    player.open("rules")
    player.press('[href="#/learn/coterie/5"]')
    reaches(player, "open")
    player.play("1311@c3")
    reaches(player, "rejected")
    expect(page.locator(".play")).to_have_attribute("data-ply", str(ply + 2))
    reason = exercise.judge(exercise.start, "1311@c3").says
    expect(page.locator(".exercise [aria-live]")).to_contain_text(reason)
    expect(page.locator('[data-action="retry"]')).to_be_focused()
    page.keyboard.press("Enter")
    player.wait(ply)
    page.keyboard.press("h")
    player.cell(exercise.hint(exercise.start)[-2:]).press("Enter")
    reaches(player, "solved")
    expect(page.locator('[data-action="next"]')).to_be_focused()

    player.open("learn/coterie/99")
    expect(page.locator("[data-missing] nav a")).to_have_count(len(GAMES["coterie"].lessons))
    expect(page.locator("main button")).to_have_count(0)


@EACH_GAME
def test_the_first_two_lessons_need_no_python(new_player, host, release_python, game):  # noqa: F811
    player = new_player("phone", address=host.address)
    player.open()
    expect(player.page.locator(learn(game.name))).to_be_visible()
    assert not [path for path, _ in host.answered if "/learn." in path]
    player.press(learn(game.name))
    for number, lesson in enumerate(game.lessons[:2], start=1):
        exercise = lesson_exercise(game, number)
        wrong = exercise.start.legal_moves[0]
        reaches(player, "open")
        player.play(wrong)
        reaches(player, "rejected")
        reason = exercise.judge(exercise.start, wrong).says
        expect(player.page.locator(".exercise")).to_contain_text(reason)
        player.page.keyboard.press("Escape")
        player.play(lesson.solution)
        reaches(player, "solved")
        player.press('[data-action="next"]')
    expect(player.page.get_by_role("progressbar")).to_have_attribute("value", "0")
