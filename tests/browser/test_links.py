"""Sending a game or a deal to a friend, as a link."""

import re

from playwright.sync_api import expect

from tests.browser.test_daily import on_day, resume  # noqa: F401
from tests.positions import at_random


def open_links(player):
    player.press(player.button("Menu"))
    player.press(player.button("Send as a link"))


def test_a_friend_sees_who_won_and_plays_the_deal_against_the_senders_score(new_player):
    end, own = at_random("coterie", seed=3), at_random("coterie", seed=4, plies=4)
    sender = new_player("phone")
    sender.sit(end, "apprentice", seat=0)
    open_links(sender)
    sender.page.get_by_label("Your name").fill("<b>Ann")
    deal = sender.page.get_by_label("The link to this deal").input_value()
    sender.press(sender.page.get_by_role("radio").last)
    game = sender.page.get_by_label("The link to this game").input_value()
    expect(sender.page.locator(".spoiler")).to_have_count(0)

    friend = new_player()
    friend.sit(own, "curator")
    friend.page.goto(deal[: deal.index(".v1") - 20])
    expect(friend.page.get_by_text("This link is damaged")).to_be_visible()
    friend.page.goto(f"{deal}?fbclid=abc")
    friend.wait(0)
    friend.page.reload()
    sent = "{} to {}".format(*end.score)
    expect(friend.page.locator("[data-to-beat]")).to_contain_text(re.compile(f"<b>Ann.*{sent}"))
    played = friend.play_out(end.history()[0], "apprentice", stand_in="rival")
    assert played.score[0] > end.score[0]
    expect(friend.page.locator('[data-comparison="ahead"]')).to_contain_text(sent)

    friend.page.goto(game)
    friend.wait(len(end.moves))
    verb = ["won", "lost"][end.outcome().winner]
    expect(friend.page.locator(".ending h2")).to_have_text(f"<b>Ann {verb}")
    assert friend.position("coterie") == end
    assert own in [session.position for session in friend.games().values()]


def test_a_shared_daily_carries_the_score_and_compares_it(on_day):  # noqa: F811
    sender, friend = on_day(), on_day()
    for player in (sender, friend):
        resume(player, 16)
    sender.press('[data-action="share"]')
    sender.page.get_by_label("Your name").fill("Ann")
    link = sender.page.get_by_role("textbox", name="Your result").input_value().splitlines()[-1]
    friend.page.goto(link)
    expect(friend.page.locator('[data-comparison="level"]')).to_contain_text("Ann")


def test_a_link_to_todays_daily_warns_that_it_spoils_it(on_day):  # noqa: F811
    player = on_day()
    resume(player, 16)
    open_links(player)
    expect(player.page.locator(".spoiler")).to_contain_text("today's daily")
