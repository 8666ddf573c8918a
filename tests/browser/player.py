"""Drives the client as a player would, by mouse or by touch."""

import json
import re
import time

from playwright.sync_api import expect

import stonetable
from stonetable.api.sessions.session import Session
from tools.saves import history_text

DEVICES = {
    "desktop": {"viewport": {"width": 1100, "height": 720}},
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
}

# A person pauses between presses. Ending the gesture before each, as a scroll does, saves a test
# that wait. Only the second press of `double_press` continues a gesture.
_SEPARATE_PRESSES = """addEventListener("pointerdown", () => {
  if (!window.isSecondPress) dispatchEvent(new PointerEvent("pointercancel"));
  window.isSecondPress = false;
}, true)"""

# The press guard stops clicks before they reach the document, and lets every release through.
_COUNT_CLICKS = """() => {
  const counts = (window.pressCounts = { clicks: 0, releases: 0 });
  const count = ({ target }) => target.closest("a, button") && counts.clicks++;
  document.addEventListener("click", count, true);
  addEventListener("pointerup", () => counts.releases++, true);
}"""


class Player:
    def __init__(self, page, address, *, touch):
        self.page = page
        self.address = address
        self.touch = touch
        page.add_init_script(_SEPARATE_PRESSES)

    def store(self, key, text):
        """Seed storage before the first page load. A reload does not seed it again."""
        key, text = json.dumps(f"stonetable.{key}"), json.dumps(text)
        self.page.add_init_script(
            f"""try {{
              if (!sessionStorage.getItem({key})) localStorage.setItem({key}, {text});
              sessionStorage.setItem({key}, "stored");
            }} catch {{}}"""
        )

    def stored(self, key):
        return self.page.evaluate("key => localStorage.getItem(key)", f"stonetable.{key}")

    def prefer(self, **preferences):
        for name, value in preferences.items():
            self.store(f"preference.{name}", json.dumps(value))

    def open(self, route=""):
        self.page.goto(f"{self.address}#/{route}")

    def sit(self, position, opponent=None, *, seat=None, seed=0):
        """Resume a saved game. The player's seat is by default the one to move."""
        seat = position.to_move if seat is None else seat
        session = Session(position, opponent and stonetable.opponent(opponent), seat, seed)
        self.resume(session)
        self.wait()

    def resume(self, session):
        """Put a session in the history, and go to its address."""
        name = f"sat{session.game.name}"
        self.store(f"history.{name}", history_text(session))
        self.open(f"play/{session.game.name}/{name}")

    def games(self):
        """Every session in the history by its id, newest first."""
        kept = {
            key.removeprefix("stonetable.history."): json.loads(text)
            for key, text in self.page.evaluate("({...localStorage})").items()
            if re.fullmatch(r"stonetable\.history\.\w+", key)
        }
        newest_first = sorted(kept, key=lambda name: -kept[name]["at"])
        return {name: Session.read(json.dumps(kept[name]["session"])) for name in newest_first}

    def position(self, game):
        """The position of the game in the address, or else of the latest."""
        games = {name: each for name, each in self.games().items() if each.game.name == game}
        shown = [name for name in self.page.evaluate("location.hash").split("/") if name in games]
        return games[(shown or list(games))[0]].position

    def wait(self, ply=None):
        """Wait until the board has finished animating and the opponent has replied."""
        at = "" if ply is None else f'[data-ply="{ply}"]'
        resting = f'.play{at}[data-settled="true"]:not([data-phase="theirs"])'
        self.page.locator(resting).wait_for(state="attached")

    def press(self, target):
        """A deliberate press, which the press guard takes however soon it follows another."""
        if isinstance(target, str):
            target = self.page.locator(target).filter(visible=True).last
        target.tap() if self.touch else target.click()

    def double_press(self, target, *, then=None, position=(0.5, 0.5)):
        """Press one spot twice, 150 ms apart by the events' clock however slow the machine is.

        The second press waits until the locator `then` is visible. `position` is a fraction of
        the target's width and height.
        """
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        spot = (box["x"] + box["width"] * position[0], box["y"] + box["height"] * position[1])
        start = time.time()
        self.press_at(*spot, at=start)
        if then:
            expect(then).to_be_visible()
        self.page.evaluate("window.isSecondPress = true")
        self.press_at(*spot, at=start + 0.15)

    def clicks_from_double_press(self, target, **options):
        """How many of a double press's two clicks reach a control."""
        self.page.evaluate(_COUNT_CLICKS)
        self.double_press(target, **options)
        # Input arrives in order, so this key's release follows any click of the two presses.
        self.page.keyboard.press("Shift")
        counts = self.page.evaluate("pressCounts")
        assert counts["releases"] == 2
        return counts["clicks"]

    def press_at(self, x, y, *, at):
        """Press a point of the window, in events stamped with the Unix time `at`."""
        devtools = self.page.context.new_cdp_session(self.page)
        if self.touch:
            for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                event = {"type": kind, "touchPoints": points, "timestamp": at}
                devtools.send("Input.dispatchTouchEvent", event)
        else:
            for kind in ("mousePressed", "mouseReleased"):
                event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
                devtools.send("Input.dispatchMouseEvent", {**event, "timestamp": at})
        devtools.detach()

    def button(self, name):
        page = self.page
        return page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name))

    def cell(self, name):
        return self.page.locator(f'[data-cell="{name}"]')

    def pick(self, piece):
        self.press(self.page.locator(f'[data-piece="{piece}"][aria-disabled="false"]').first)

    def aim(self, move):
        """Enter a move, but stop before the step that commits it."""
        piece, _, place = move.partition("@")
        cell, _, facing = place.partition(":")
        # A forced move comes with its piece and its cell already chosen.
        if self.page.locator('.play[data-phase="yours"]').get_attribute("data-forced") != "true":
            self.pick(piece)
            if piece.isdigit() and not self.touch:
                self.cell(cell).hover()
            else:
                self.press(self.cell(cell))
        # The first lesson has no arrows: its unit only takes the facing that it starts on.
        if facing and not self.page.url.endswith(("/learn/bulwark/1", "/learn/bulwark/step-1")):
            self.press(f'[data-facing="{facing}"]')

    def play(self, move):
        self.aim(move)
        piece, _, cell = move.partition("@")
        self.press(self.cell(cell) if piece.isdigit() else ".strike")

    def play_out(self, position, opponent, *, seed=0, stand_in=None):
        """Play to the end from the player's turn, with `stand_in` choosing the player's moves."""
        rival, mine = stonetable.opponent(opponent), stonetable.opponent(stand_in or opponent)
        while not position.over:
            move = mine.choose(position.view(), seed)
            self.play(move)
            position = position.play(move)
            if not position.over:
                position = position.play(rival.choose(position.view(), seed))
            self.wait(len(position.moves))
        return position
