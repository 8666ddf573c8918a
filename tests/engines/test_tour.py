"""Every screen, in Firefox and WebKit, at the size of a phone and of a desktop."""

import itertools

import pytest
from PIL import ImageChops, ImageStat

from stonetable.api.teaching.guided_game import GuidedGame
from stonetable.daily.calendar import puzzle
from stonetable.games import GAMES
from tests.online.hosting import Site, invitation

EACH_GAME = pytest.mark.parametrize("game", GAMES)
DAY = 1
"""A fixed day, so that every run plays the same games."""
MENU = '[aria-label="Menu"]'


def open_daily(visitor, game):
    """Returns the day's par line, and the ply of the player's first move."""
    deal = puzzle(GAMES[game], DAY).deal
    visitor.open(f"daily/{game}/{DAY}")
    visitor.wait(deal.seat)
    return deal.line().moves, deal.seat


def test_the_layout_check_finds_each_kind_of_fault(visitor):
    for screen, selector, style in (
        ("off the screen", ".game-card", "translate: 90vw"),
        ("too small", ".game-card .gold", "width: 30px; min-width: 0; white-space: nowrap"),
        ("covered", ".home h1", "position: fixed; inset: 0; z-index: 99"),
    ):
        element = visitor.find(selector)
        visitor.run("arguments[0].style.cssText = arguments[1]", element, style)
        visitor.see("spoilt", selector)
        assert any(screen in fault for fault in visitor.faults), screen
        visitor.run("arguments[0].style.cssText = ''", element)
        visitor.faults.clear()


def test_the_layout_check_finds_a_dial_under_its_crystal(visitor, device):
    if device[1] != "phone":
        pytest.skip("Only a small flat board has a dial.")
    moves, first = open_daily(visitor, "bulwark")
    visitor.aim(moves[first])
    visitor.run("arguments[0].style.scale = 3", visitor.find(".dial > svg"))
    visitor.see("spoilt", ".dial")
    assert any("lies over" in fault for fault in visitor.faults)
    visitor.faults.clear()


@EACH_GAME
def test_the_guided_path(visitor, game):
    rules = GAMES[game]
    visitor.press(f'[data-game="{game}"] [data-next="learn"]')
    for number, lesson in enumerate(rules.lessons[: rules.guide.lessons], start=1):
        visitor.see(f"{game}-lesson-{number}", '[data-exercise="open"]')
        visitor.play(lesson.solution)
        visitor.see(f"{game}-lesson-{number}-solved", '[data-exercise="solved"]')
        visitor.act("next")

    exercise = GuidedGame(rules, rules.guide).exercise()
    position = exercise.start
    visitor.wait(len(position.moves))
    visitor.see(f"{game}-guided", ".exercise")
    while not position.over:
        visitor.wait(len(position.moves))
        move = exercise.hint(position)
        visitor.play(move)
        for each in (move, *exercise.judge(position, move).then):
            position = position.play(each)
    visitor.see(f"{game}-guided-won", '.ending.win [data-action="endgame"]')


@EACH_GAME
def test_a_daily_to_its_result_and_review(visitor, game, is_iphone):
    moves, first = open_daily(visitor, game)
    visitor.see(f"{game}-daily", ".play")
    visitor.see_sheet(f"{game}-menu", MENU)
    for ply in range(first, len(moves), 2):
        visitor.wait(ply)
        last_press = visitor.aim(moves[ply])
        if ply == first + 4:
            visitor.see(f"{game}-aiming", last_press)
        visitor.press(last_press)
    visitor.see(f"{game}-result", '.daily-standing [data-medal="silver"][data-earned="true"]')
    visitor.see_sheet(f"{game}-share", '[data-action="share"]')
    visitor.see_sheet(f"{game}-menu", '[aria-label="Menu"]')
    visitor.press(MENU)
    visitor.press('dialog[open] [data-action="review"]')
    visitor.see(f"{game}-story", ".story[data-story]")
    visitor.act("game")
    visitor.see(f"{game}-review", ".review")
    visitor.open(f"days/{game}")
    visitor.see(f"{game}-statistics", "main .medal")
    visitor.open("games")
    visitor.see(f"{game}-your-games", "main li")

    visitor.open()
    visitor.see(f"{game}-home", ".game-card[data-day]")
    assert visitor.has('[data-action="backup"]') == is_iphone
    visitor.open("saves")
    visitor.see("saved-data", "main textarea")
    assert visitor.has(".home-screen-advice") == is_iphone


@EACH_GAME
def test_the_other_screens(visitor, game):
    visitor.open(f"ladder/{game}")
    visitor.see(f"{game}-ladder", "[data-opponent]")
    visitor.see_sheet(f"{game}-choices", '[data-action="choices"]')
    visitor.open(f"endgames/{game}")
    visitor.see(f"{game}-endgame", '[data-exercise="open"]')
    visitor.open(f"endgames/{game}/all")
    visitor.see(f"{game}-endgames", "details[open] [data-endgame]")
    visitor.open(f"workshop/{game}")
    visitor.see(f"{game}-workshop", ".workshop-actions")
    visitor.see_sheet(f"{game}-drafts", '[data-action="drafts"]')


def test_home_and_the_rules(visitor):
    visitor.see("home", ".game-card[data-day]")
    visitor.press(MENU)
    visitor.see("home-menu", "dialog[open]")
    # The sheet's first button takes the focus, which only a keyboard's user needs to see.
    assert visitor.run("return getComputedStyle(document.activeElement).outlineStyle") == "none"
    visitor.open("rules")
    visitor.see("rules", '[href^="#/learn/coterie/"]')


def test_a_new_screen_is_painted_whole(visitor):
    """WebKit has kept parts of a screen with an animation, when the next was slow to load."""
    visitor.open("invite/bulwark")
    visitor.press("main form .gold")
    visitor.see("inviting", '[aria-label="Invitation link"]')
    visitor.open("ladder/coterie")
    visitor.find("[data-opponent]")
    first = visitor.picture()
    visitor.reload()
    visitor.find("[data-opponent]")
    changed = ImageChops.difference(first, visitor.picture()).convert("L")
    assert sum(changed.histogram()[40:]) < 1000


def test_an_online_game(visitor, server, device):
    game = {"phone": "coterie", "desktop": "bulwark"}[device[1]]
    visitor.open(f"invite/{game}")
    visitor.see("invite", "main form")

    with Site(server.address) as site:
        host = site.invite(game)
        friend = site.sit(host)
        visitor.open("join/{room}/{invitation}".format(**invitation(host)))
        visitor.see("join", ".greeting")
        visitor.act("alternative")
        visitor.find(".play")
        me = site.sit(visitor.seat(host["room"]))
        advised = False
        for ply in itertools.count():
            while me.frame["ply"] < ply:
                me.receive()
            if me.frame["ending"]:
                break
            if me.latest["standing"]["status"] == "yours":
                visitor.wait(ply)
                visitor.play(me.moves()[0]["move"])
                continue
            if not advised:
                visitor.see("seat-advice", '[data-panel="seat-advice"]')
                visitor.act("dismiss")
                advised = True
            while not friend.frame or friend.frame["ply"] < ply:
                friend.receive()
            friend.play()
        visitor.see("online-ending", ".ending")
        assert not visitor.has(".notice")


@EACH_GAME
def test_the_3d_table_is_drawn(visitor, game):
    visitor.arrive(view="table", quality="low", muted=True)
    moves, first = open_daily(visitor, game)
    canvas = visitor.find("canvas.stage[data-frames]")
    visitor.wait(first)
    visitor.see(f"{game}-table", "canvas.stage")

    # The pixels that change when the canvas is hidden are those that it had drawn.
    drawn = visitor.picture()
    visitor.run("arguments[0].style.opacity = 0", canvas)
    changed = ImageChops.difference(drawn, visitor.picture()).convert("L")
    changed = changed.point(lambda level: 255 * (level > 12))
    visitor.run("arguments[0].style.opacity = ''", canvas)
    assert ImageStat.Stat(changed).mean[0] / 255 > 0.15
    assert ImageStat.Stat(drawn.convert("L"), changed).stddev[0] > 15

    visitor.see(f"{game}-table-aiming", visitor.aim(moves[first]))


def test_a_reload_with_the_server_down(visitor, server):
    moves, first = open_daily(visitor, "bulwark")
    visitor.play(moves[first])
    visitor.wait(first + 2)
    visitor.until("navigator.serviceWorker.controller")
    server.kill()
    try:
        visitor.reload()
        visitor.wait(first + 2)
        visitor.play(moves[first + 2])
        visitor.wait(first + 4)
        visitor.see("offline", ".play")
    finally:
        server.start()
