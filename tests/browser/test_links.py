"""Sending a game or a deal to a friend, as a link."""

from playwright.sync_api import expect

from tests.browser.test_daily import on_day, resume  # noqa: F401
from tests.positions import at_random


def open_links(player):
    player.press(player.button("Menu"))
    player.press(player.button("Send as a link"))


def test_a_friend_reviews_the_game_and_plays_the_deal_and_keeps_their_own(new_player):
    end, own = at_random("coterie", seed=3), at_random("coterie", seed=4, plies=4)
    sender = new_player("phone")
    sender.sit(end, "rival", seat=0)
    open_links(sender)
    game, deal = (
        sender.page.get_by_label(f"The link to this {kind}").input_value()
        for kind in ("game", "deal")
    )
    expect(sender.page.locator(".spoiler")).to_have_count(0)

    friend = new_player()
    friend.sit(own, "curator")
    friend.page.goto(deal[:-20])
    expect(friend.page.get_by_text("This link is damaged")).to_be_visible()
    friend.page.goto(deal)
    expect(friend.page.locator(".badge")).to_have_text("A friend's deal")
    friend.wait(0)
    friend.play(end.moves[0])
    friend.wait(2)
    friend.page.reload()
    friend.wait(2)
    assert friend.position("coterie").history()[1] == end.history()[1]
    friend.page.goto(game)
    friend.press('.story [data-action="game"]')
    expect(friend.page.locator(".badge")).to_have_text("Review: A friend's game")
    assert friend.position("coterie") == end
    assert own in [session.position for session in friend.games().values()]


def test_a_link_to_todays_daily_warns_that_it_spoils_it(on_day):  # noqa: F811
    player = on_day()
    resume(player, 16)
    open_links(player)
    expect(player.page.locator(".spoiler")).to_contain_text("today's daily")
