"""A response that arrives after its game has moved on must not be stored over it."""

import pytest

import stonetable
from tests.browser.test_history import session
from tests.positions import at_random
from tools.saves import history_text

pytestmark = pytest.mark.needs_server

HOLD = """(name) => {
  const real = fetch;
  const released = new Promise((resolve) => { window.release = resolve; });
  window.fetch = async (address, ...rest) => {
    const response = await real(address, ...rest);
    if (!String(address).endsWith(`/${name}`)) return response;
    const body = await response.text();
    window.held = true;
    await released;
    return new Response(body, response);
  };
}"""


def test_a_late_hint_does_not_take_back_a_later_move(new_player):
    player, start = new_player("phone"), stonetable.deal("coterie", seed=1)
    page = player.page
    player.sit(start, "rival")
    page.evaluate(HOLD, "hint")
    page.keyboard.press("h")
    page.wait_for_function("() => window.held")
    player.open("games")
    player.press("[data-games] a")
    player.wait(0)
    player.play(start.legal_moves[0])
    player.wait(2)
    page.evaluate("release()")
    player.press(player.button("Menu"))
    assert len(player.position("coterie").moves) == 2


def test_a_game_that_opens_late_shows_the_moves_made_meanwhile(new_player):
    player, later = new_player("phone"), at_random("coterie", plies=2)
    page = player.page
    player.store("history.a", history_text(session(later.history()[0])))
    player.open("games")
    page.evaluate(HOLD, "look")
    player.press("[data-games] a")
    page.wait_for_function("() => window.held")
    # A tab hears nothing of its own writes, as a sleeping one hears nothing of another's.
    moved_on = history_text(session(later))
    page.evaluate("text => { localStorage['stonetable.history.a'] = text; release(); }", moved_on)
    player.wait()
    assert player.position("coterie") == later
