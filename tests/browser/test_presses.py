"""One press does one thing, and deliberate quick presses all count."""

import json
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

import stonetable
from tests.positions import at_random, coterie

DEVICES = pytest.mark.parametrize("device", ["desktop", "phone"])

# Three buttons in a row. Each logs its presses, and the first changes as SWAP says.
BUTTONS = """() => {
  const row = document.createElement("div");
  row.style.cssText = "position: fixed; z-index: 99; inset: 0; background: black";
  const add = (name) => {
    const button = Object.assign(document.createElement("button"), { className: "button" });
    Object.assign(button, { textContent: name, id: name }).style.width = "100px";
    button.onclick = () => {
      pressed.push(button.textContent);
      if (button.textContent === "first") { SWAP }
    };
    return row.appendChild(button);
  };
  window.pressed = [];
  ["first", "second", "third"].map(add);
  document.body.append(row);
}"""
COUNT_CLICKS = """() => {
  window.clicks = 0;
  const count = ({ target }) => target.closest("a, button") && clicks++;
  document.addEventListener("click", count, true);
}"""
SWAPS = {
    "appears": "button.replaceWith(add('new'))",
    "is relabelled": "button.textContent = 'new'",
    "moves": "button.remove()",
}


def with_buttons(player, swap=""):
    player.open("rules")
    expect(player.page.locator("h1")).to_be_visible()
    player.page.evaluate(BUTTONS.replace("SWAP", swap))
    return lambda: player.page.evaluate("pressed")


def clicks_from_double_press(player, target, **options):
    """How many of a double press's two clicks reach a control."""
    page = player.page
    page.evaluate(COUNT_CLICKS)
    player.double_press(target, **options)
    page.wait_for_timeout(100)
    return page.evaluate("clicks")


@pytest.mark.parametrize(
    ("device", "swap"), [("phone", "appears"), ("desktop", "is relabelled"), ("phone", "moves")]
)
def test_a_control_ignores_the_gesture_that_put_it_there_but_not_the_next(new_player, device, swap):
    player = new_player(device)
    pressed = with_buttons(player, SWAPS[swap])
    player.double_press(player.page.locator("#first"))
    assert pressed() == ["first"]
    player.page.wait_for_timeout(700)
    player.press_at(50, 20, at=time.time())
    assert len(pressed()) == 2


@DEVICES
def test_quick_presses_count_on_controls_that_were_there(new_player, device):
    player = new_player(device)
    pressed = with_buttons(player)
    start = time.time()
    for index, x in enumerate((95, 95, 105, 250)):
        player.press_at(x, 20, at=start + index / 20)
    assert pressed() == ["first", "first", "second", "third"]


def test_a_screen_readers_click_always_counts(new_player):
    player = new_player()
    pressed = with_buttons(player, SWAPS["appears"] + "; document.querySelector('#new').click()")
    player.press("#first")
    assert pressed() == ["first", "new"]


def test_a_button_that_slides_under_a_finger_by_itself_is_not_pressed(new_player):
    player = new_player()
    pressed = with_buttons(player)
    frame = "await new Promise(requestAnimationFrame)"
    start = time.time()
    player.page.evaluate(f"async () => {{ {frame}; first.remove(); {frame}; {frame} }}")
    player.press_at(50, 20, at=start)
    assert pressed() == []


def test_a_held_key_presses_once(new_player):
    player = new_player()
    pressed = with_buttons(player)
    player.page.locator("#second").focus()
    for _ in range(3):
        player.page.keyboard.down("Enter")
    assert pressed() == ["second"]


@pytest.mark.parametrize("by", ["touch", "held Enter"])
def test_striking_does_not_lift_the_curtain(new_player, by):
    player = new_player("phone")
    page, position = player.page, stonetable.deal("bulwark", seed=2)
    player.sit(position)
    player.press(".curtain button")
    player.aim(position.legal_moves[0])
    lift = page.locator(".curtain button")
    if by == "touch":
        player.double_press(page.locator(".strike"), then=lift, position=(0.5, 0.9))
    else:
        page.locator(".strike").focus()
        page.keyboard.down("Enter")
        expect(lift).to_be_focused()
        page.keyboard.down("Enter")
    page.wait_for_load_state("networkidle")
    page.wait_for_timeout(300)
    assert lift.is_visible()


def test_a_double_tap_places_a_tile_and_the_tip_is_not_needed_again(new_player):
    player = new_player("phone")
    position = stonetable.deal("coterie", seed=1)
    player.sit(position)
    tip = player.page.locator(".tip")
    player.aim(f"{position.legal_moves[0][:4]}@a1")
    expect(tip).to_be_visible()
    player.double_press(player.cell("b2"))
    player.wait(1)
    player.page.reload()
    player.wait(1)
    player.aim(player.position("coterie").legal_moves[0])
    expect(player.page.locator(".tile.held")).to_be_visible()
    expect(tip).to_have_count(0)


def test_a_sheet_is_not_closed_or_used_by_the_gesture_that_opens_it(new_player):
    player = new_player()
    player.sit(coterie("0001@c2"))
    sheet = player.page.get_by_role("dialog")
    player.double_press(player.button("Menu"), then=sheet)
    player.double_press(player.button("Keys"), then=sheet.locator(".keys"))
    player.page.wait_for_timeout(100)
    assert sheet.locator(".keys").is_visible()


def test_the_last_move_does_not_press_the_result(new_player):
    player = new_player("phone")
    end = at_random("bulwark")
    player.sit(end.previous)
    player.press(".curtain button")
    player.aim(end.moves[-1])
    strike, result = player.page.locator(".strike"), player.page.locator(".ending")
    assert clicks_from_double_press(player, strike, then=result, position=(0.5, 0.9)) == 1


@pytest.mark.needs_server
def test_a_double_click_on_an_online_games_cross_presses_only_the_cross(new_player):
    player = new_player()
    sample = json.loads((Path(__file__).parents[1] / "frozen" / "seats-1.json").read_text())
    player.store(*sample.popitem())
    player.open("games")
    assert clicks_from_double_press(player, player.page.locator(".your-games li button")) == 1


def test_leaving_a_lesson_does_not_press_the_next_screen(new_player):
    player = new_player("phone")
    player.open("learn/coterie/1")
    player.wait()
    player.press(".ending button")
    expect(player.page.locator(".tile.held")).to_be_visible()
    player.press("[data-cell]:has(.held)")
    onward = player.page.locator(".ending .gold")
    next_task = player.page.locator(".ending:not(:has(.gold)) button")
    assert clicks_from_double_press(player, onward, then=next_task.last, position=(0.8, 0.5)) == 1
