"""A response that arrives after its game has moved on must not be stored over it."""

import pytest

import stonetable

pytestmark = pytest.mark.needs_server

HOLD_HINT = """() => {
  const real = fetch;
  const released = new Promise((resolve) => { window.release = resolve; });
  window.fetch = async (address, ...rest) => {
    const response = await real(address, ...rest);
    if (!String(address).endsWith("/hint")) return response;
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
    page.evaluate(HOLD_HINT)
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
