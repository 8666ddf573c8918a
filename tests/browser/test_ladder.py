"""The ladder in Chromium: records, and the way from one opponent to the next."""

import json

from playwright.sync_api import expect

import stonetable
from stonetable.api.sessions.session import Session
from stonetable.daily.best_lines import best_line
from stonetable.daily.calendar import puzzle
from stonetable.daily.tries import try_of
from stonetable.games import GAMES
from tests.daily.entries import first_finish, on_par_line, with_margin
from tests.positions import at_random


def rung(player, name):
    return player.page.locator(f'[data-opponent="{name}"]')


def expect_next(player, name):
    expect(player.page.locator('[aria-current="step"]')).to_have_attribute("data-opponent", name)


def endings(position):
    """By the winner, an end of Coterie against the Apprentice, from three moves before it."""
    replied = [
        after.play(stonetable.opponent("apprentice").choose(after.view(), 0))
        for after in map(position.play, position.legal_moves)
    ]
    ends = [each.play(each.legal_moves[0]) for each in replied]
    return {end.outcome().winner: end for end in ends}


def test_a_win_after_undoing_a_defeat_is_a_helped_win_everywhere(new_player):
    starts = (at_random("coterie", seed=seed, plies=13) for seed in range(100))
    start = next(each for each in starts if endings(each).keys() >= {0, 1})
    lost, won = endings(start)[0], endings(start)[1]
    player = new_player("phone")
    player.resume(Session(lost, stonetable.opponent("apprentice"), 1, 0, ranked=True))
    expect(player.page.locator(".ending.loss")).to_be_visible()
    for ply in (15, 13):
        player.press('[data-action="undo"]')
        player.wait(ply)
    for ply in (13, 15):
        player.wait(ply)
        player.play(won.moves[ply])
    expect(player.page.locator('.ending [data-helped="true"]')).to_be_visible()
    expect(player.page.locator(".ending .button")).to_have_count(3)
    player.double_press(player.page.locator('.ending .gold[data-action="climb"]'))
    player.wait(1)
    expect(player.page.locator('.scoreboard [data-emblem="rival"]')).to_be_attached()
    assert [each.opponent.name for each in player.games().values()] == ["rival", "apprentice"]

    player.open("ladder/coterie")
    expect(rung(player, "apprentice")).to_have_attribute("data-standing", "helped")
    assert json.loads(player.stored("record.apprentice"))["lost"] == ""
    expect_next(player, "rival")
    player.press(rung(player, "scholar"))
    expect(player.page.locator('.scoreboard [data-emblem="scholar"]')).to_be_attached()


def test_a_loss_from_the_kinder_seat_offers_that_seat_again(new_player):
    lost = with_margin(puzzle(GAMES["coterie"], 25), -4)
    player = new_player("phone")
    player.sit(lost.previous, "rival")
    player.play(lost.moves[-1])
    player.press(".ending.loss .gold")
    player.wait(1)
    assert [(each.opponent.name, each.seat) for each in player.games().values()] == [
        ("rival", 1)
    ] * 2


def test_a_first_finish_at_a_daily_counts_and_a_replay_does_not(new_player):
    day = puzzle(GAMES["coterie"], 25)
    won = try_of(day.deal, best_line(day.deal))
    replayed, _ = first_finish(day, with_margin(day, -4)).with_replay(won)
    player = new_player()
    player.store("daily.coterie.25", replayed.text())
    player.store("daily.bulwark.25", on_par_line("bulwark", 25).text())
    player.open("ladder/coterie")
    expect(rung(player, "curator").locator(".rung-record")).to_have_text("1 lost")
    expect_next(player, "apprentice")
    player.open("ladder/bulwark")
    expect_next(player, "castellan")
