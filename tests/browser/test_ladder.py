"""The ladder in Chromium: records, and the way from one opponent to the next."""

import json

from playwright.sync_api import expect

import stonetable
from stonetable.api.sessions.session import Session
from stonetable.daily.best_lines import best_line
from stonetable.daily.calendar import puzzle
from stonetable.games import GAMES
from tests.daily.entries import first_finish, on_par_line, with_margin
from tests.positions import at_random


def rung(player, name):
    return player.page.locator(f'[data-opponent="{name}"]')


def expect_next(player, name):
    expect(player.page.locator('[aria-current="step"]')).to_have_attribute("data-opponent", name)


def losing_moves(position):
    return [move for move in position.legal_moves if position.play(move).outcome().winner == 0]


def test_a_win_after_undoing_a_defeat_is_a_helped_win_everywhere(new_player):
    won = next(
        end
        for end in (at_random("coterie", seed=seed) for seed in range(500))
        if end.outcome().winner == 1 and losing_moves(end.previous)
    )
    session = Session(won.previous, stonetable.opponent("apprentice"), 1, 0, ranked=True)
    player = new_player("phone")
    player.resume(session)
    player.wait(15)
    player.play(losing_moves(won.previous)[0])
    expect(player.page.locator(".ending.loss")).to_be_visible()
    player.press('[data-action="undo"]')
    player.wait(15)
    player.play(won.moves[-1])
    expect(player.page.locator('.ending [data-helped="true"]')).to_be_visible()
    expect(player.page.locator(".ending .button")).to_have_count(3)
    player.double_press(player.page.locator('.ending .gold[data-action="climb"]'))
    player.wait(1)
    expect(player.page.locator('.scoreboard [data-emblem="rival"]')).to_be_visible()
    assert [each.opponent.name for each in player.games().values()] == ["rival", "apprentice"]

    player.open("ladder/coterie")
    expect(rung(player, "apprentice")).to_have_attribute("data-standing", "helped")
    assert json.loads(player.stored("record.apprentice"))["lost"] == ""
    expect_next(player, "rival")
    player.press(rung(player, "scholar"))
    expect(player.page.locator('.scoreboard [data-emblem="scholar"]')).to_be_visible()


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
    replayed, _ = first_finish(day, with_margin(day, -4)).with_replay(best_line(day.deal), day)
    player = new_player()
    player.store("daily.coterie.25", replayed.text())
    player.store("daily.bulwark.25", on_par_line("bulwark", 25).text())
    player.open("ladder/coterie")
    expect(rung(player, "curator").locator(".rung-record")).to_have_text("1 lost")
    expect_next(player, "apprentice")
    player.open("ladder/bulwark")
    expect_next(player, "castellan")
