"""Two friends, an exported site, and nothing between their browsers but links."""

import random

import pytest
from playwright.sync_api import expect

from tests.api import test_link_games as api
from tests.browser.access import faults
from tools.hosting import hosting

# Stands in for a phone's share sheet.
SHARE_SHEET = "navigator.share = async ({ text }) => { window.shared = text; }"
SAME_DEAL = "crypto.getRandomValues = (bytes) => bytes.fill(7)"


@pytest.fixture(scope="module")
def static_site(exported):
    with hosting(exported) as host:
        yield host.address


def friend(new_player, **options):
    player = new_player("phone", service_workers="block", **options)
    player.page.add_init_script(SHARE_SHEET)
    return player


def send(player):
    """Press "Send your move", and return the link that goes with the sentence."""
    player.press('.gold[data-action="send"]')
    expect(player.page.locator('.gold[data-action="send"]')).to_have_count(0)
    sentence, link = player.page.evaluate("window.shared").split("\n")
    assert len(sentence.split()) > 3
    return link


def at_rest(player, ply):
    expect(player.page.locator(f'.play[data-ply="{ply}"][data-settled="true"]')).to_be_attached()


def take_seat(player, name):
    expect(player.page.locator("[data-trust]")).to_be_visible()
    player.page.get_by_role("textbox").fill(name)
    player.press(".gold[type=submit]")


def expect_only_own_hand(player, position, seat):
    shown = player.page.locator("[data-piece]").evaluate_all("all => all.map(e => e.dataset.piece)")
    assert sorted(shown) == sorted(position.view(seat).hand)


@pytest.mark.parametrize("game", ["coterie", "bulwark"])
@pytest.mark.whole_game
def test_two_friends_play_to_the_end_with_one_stale_link_and_one_opened_twice(
    new_player, static_site, game
):
    ann, bob = friends = [friend(new_player, address=static_site) for _ in range(2)]
    ann.page.add_init_script(SAME_DEAL)
    ann.open(f"invite/{game}")
    take_seat(ann, "Ann")
    at_rest(ann, 0)
    position, chooser, links = ann.position(game), random.Random(1), []
    while not position.over:
        mover, other = friends[position.to_move], friends[1 - position.to_move]
        move = chooser.choice(position.legal_moves)
        mover.play(move)
        position = position.play(move)
        ply = len(position.moves)
        at_rest(mover, ply)
        links.append(send(mover))
        other.page.goto(links[-1] + ")." * (ply == 2))
        if ply == 1:
            take_seat(bob, "Bob")
            bob.press('[data-action="skip"]')
        at_rest(other, ply)
        if ply == 5:
            assert faults(ann.page) == []
            # The same link again, a stale one, and the sender's own.
            for player, link, notices in (
                (bob, links[4], 0),
                (bob, links[2], 1),
                (ann, links[4], 1),
            ):
                player.open("games")
                expect(player.page.locator("li[data-id]")).to_have_count(1)
                player.page.goto(link)
                at_rest(player, ply)
                expect(player.page.locator(".notice")).to_have_count(notices)
            expect(ann.page.locator('[data-link-state="theirs"]')).to_be_visible()
            if game == "bulwark":
                expect_only_own_hand(ann, position, 0)
                expect_only_own_hand(bob, position, 1)

    winner = position.outcome().winner
    for seat, (player, name) in enumerate([(ann, "Bob"), (bob, "Ann")]):
        outcome = "draw" if winner is None else "win" if winner == seat else "loss"
        expect(player.page.locator(".ending")).to_have_attribute("data-outcome", outcome)
        assert [session.position for session in player.games().values()] == [position]
        player.open("games")
        expect(player.page.locator('[data-games="finished"] li')).to_contain_text([name])


def test_a_served_site_opens_a_pasted_move_and_refuses_one_that_is_rewritten(new_player):
    ann, bob = api.begun("coterie")
    honest, rewritten = (api.move(api.receive(ann, api.move(bob, n))["game"]) for n in (0, 1))
    player = friend(new_player)
    player.open("games")
    player.press('[data-action="paste"]')
    message = f"Your move!\n(https://elsewhere.test/%23/move/{honest['code']}?fbclid=abc)"
    player.page.get_by_role("textbox").fill(message)
    player.press('[data-action="open-link"]')
    take_seat(player, "Bob")
    at_rest(player, 3)
    player.open(f"move/{rewritten['code']}")
    player.press("[data-refused] a")
    at_rest(player, 3)
    assert player.position("coterie") == api.position(honest)
    player.open()
    player.press(f'a[href$="{honest["id"]}"]')
    at_rest(player, 3)
