"""Twists in Chromium: the twist of the week, the ladder's offer, the tick and the workshop."""

import json

from playwright.sync_api import expect

import stonetable
from stonetable.api.sessions.session import Session
from stonetable.games import GAMES
from stonetable.selfplay.balance import play_out
from tests.browser.access import NARROW, faults
from tests.browser.test_daily import DAY, KEY, card, on_day  # noqa: F401
from tests.browser.test_workshop import act, drafts
from tests.daily.entries import on_par_line
from tests.daily.test_endgames import SOLVED


def choose(player, game, name):
    player.press(player.page.get_by_role("radio", name=GAMES[game].twists[name].title).first)
    expect(player.page.locator(".rules-chooser")).to_have_attribute("data-rules", name)


def won_by_the_second_seat(twist):
    rival = stonetable.opponent("rival")
    deals = (
        stonetable.deal("coterie", twist.variant, seed=n, rules=twist.rules) for n in range(50)
    )
    ends = (play_out(deal, rival, 0) for deal in deals)
    return next(end for end in ends if end.outcome().winner == 1)


def test_the_twist_of_the_week_follows_the_puzzles_and_its_win_earns_only_a_tick(on_day):  # noqa: F811
    player = on_day(device="phone", **NARROW)
    player.store(KEY, on_par_line("coterie", DAY).text())
    player.store("endgame-days.coterie", json.dumps({"format": 1, "days": {DAY: SOLVED}}))
    player.open()
    offer = player.page.locator('[data-action="weekly-twist"]')
    expect(card(player).locator(offer)).to_be_visible()
    expect(offer).to_have_count(1)
    twist = GAMES["coterie"].twists[offer.get_attribute("data-twist")]
    assert faults(player.page) == []
    player.press(offer)
    expect(player.page.get_by_role("dialog")).to_contain_text(twist.blurb)
    act(player, "accept-rules")
    player.wait(1)
    (session,) = player.games().values()
    # The daily was won against the Curator, so the Scholar is next.
    assert (session.opponent.name, session.ranked) == ("scholar", False)
    assert session.game.twist_of(session.position) == twist

    end = won_by_the_second_seat(twist)
    player.resume(Session(end.previous, stonetable.opponent("rival"), 1, 0))
    player.page.reload()
    player.wait(15)
    assert player.stored(f"twist.coterie.{twist.name}") is None
    player.play(end.moves[-1])
    expect(player.page.locator(".ending.win")).to_be_visible()
    assert player.stored("record.rival") is None
    player.open()
    expect(offer.locator('[data-standing="won"]')).to_be_visible()
    player.open("ladder/coterie")
    act(player, "choices")
    expect(player.page.locator(".rules-chooser [data-standing]")).to_have_count(1)


def test_the_ladder_and_the_workshop_offer_every_twist(new_player):
    player = new_player("phone", **NARROW)
    player.open("ladder/bulwark")
    act(player, "choices")
    expect(player.page.locator(".rules-chooser input")).to_have_count(
        1 + len(GAMES["bulwark"].twists)
    )
    choose(player, "bulwark", "siege")
    assert faults(player.page) == []
    act(player, "done")
    expect(player.page.locator('[data-twist="siege"]')).to_be_visible()
    player.press('[data-opponent="squire"]')
    player.wait()
    (session,) = player.games().values()
    assert (session.position.variant, session.ranked) == ("siege", False)

    player.open("workshop/bulwark")
    for name in ("granite", "brittle"):
        choose(player, "bulwark", name)
    assert drafts(player) == [GAMES["bulwark"].twists["brittle"].rules]
    player.press('[data-health="12"]')
    (mine,) = drafts(player)
    choose(player, "bulwark", "artillery")
    assert drafts(player) == [GAMES["bulwark"].twists["artillery"].rules, mine]
