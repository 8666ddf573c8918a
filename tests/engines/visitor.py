"""Drives the client through Selenium, and checks the layout of each screen that it is shown."""

import io
import json

from PIL import Image
from selenium.common import WebDriverException
from selenium.webdriver.support.wait import WebDriverWait

from tools.browsers.launch import PATIENCE
from tools.node import WEB

_LAYOUT = (WEB / "layout-probe.js").read_text("utf-8") + "return layoutFaults();"

# It waits in the page, which costs less than asking again and again from outside.
_WAIT = """const [selector, patience, done] = arguments;
const until = performance.now() + patience;
(function look() {
  const found = [...document.querySelectorAll(selector)].findLast((each) =>
    each.checkVisibility({ visibilityProperty: true }));
  if (found || performance.now() > until) done(found ?? null);
  else setTimeout(look, 20);
})();"""

# A person pauses between presses. Ending the gesture, as a scroll does, saves a test that wait.
_END_GESTURE = "dispatchEvent(new PointerEvent('pointercancel'));"

_AT_REST = """const done = arguments[0];
const ending = document.getAnimations().filter((each) =>
  each.playState === "running" && each.effect.getComputedTiming().endTime < 3000);
Promise.allSettled([document.fonts.ready, ...ending.map((each) => each.finished)]).then(() =>
  requestAnimationFrame(() => requestAnimationFrame(() => done())));"""

_WATCH_ERRORS = """window.errors = [];
addEventListener("error", ({ message }) => errors.push(message));
addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));"""


class Visitor:
    def __init__(self, driver, address, screenshots=None):
        self.driver = driver
        self.address = address
        self.screenshots = screenshots
        self.faults = []

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def arrive(self, **preferences):
        """Load the home screen with nothing stored but `preferences`."""
        # On a page without the client, nothing writes to storage while it is cleared.
        self.driver.get(f"{self.address}licences.txt")
        stored = {f"stonetable.preference.{k}": json.dumps(v) for k, v in preferences.items()}
        self.run("localStorage.clear(); Object.assign(localStorage, arguments[0])", stored)
        self.driver.get(self.address)
        self.run(_WATCH_ERRORS)
        self.find(".game-card[data-day]")

    def reload(self):
        self.note_errors()
        # Firefox's driver would reload past the service worker, as Shift and Reload does.
        self.run("window.leaving = true; setTimeout(() => location.reload())")
        self.until("!window.leaving && document.readyState === 'complete'")
        self.run(_WATCH_ERRORS)

    def note_errors(self):
        self.faults += self.run("return window.errors?.splice(0) ?? []")

    def open(self, route=""):
        self.run("location.hash = arguments[0]", f"#/{route}")

    def find(self, selector):
        """Wait for the last visible match."""
        found = self.driver.execute_async_script(_WAIT, selector, (PATIENCE - 10) * 1000)
        assert found, f"No {selector} in:\n{self.run('return document.body.innerText')}"
        return found

    def until(self, condition):
        # A script fails if the page is replaced while it runs.
        wait = WebDriverWait(self.driver, PATIENCE, 0.1, [WebDriverException])
        wait.until(lambda _: self.run(f"return !!({condition})"), condition)

    def seat(self, room):
        stored = self.run("return localStorage[arguments[0]]", f"stonetable.seat.{room}")
        return {"room": room, "token": json.loads(stored)["token"]}

    def has(self, selector):
        return self.run("return !!document.querySelector(arguments[0])", selector)

    def press(self, selector):
        """A real click, which WebDriver refuses if something else would get it."""
        target = self.find(selector)
        self.run(f"{_END_GESTURE} arguments[0].scrollIntoView({{ block: 'nearest' }})", target)
        target.click()

    def act(self, action):
        self.press(f'[data-action="{action}"]')

    def wait(self, ply=None):
        """Wait until the board has finished animating and the opponent has replied."""
        at = "" if ply is None else f'[data-ply="{ply}"]'
        self.find(f'.play{at}[data-settled="true"]:not([data-phase="theirs"])')

    def aim(self, move):
        """Enter a move but for its last press, and return the selector for that."""
        piece, _, place = move.partition("@")
        cell, _, facing = place.partition(":")
        self.find('.play[data-phase="yours"]')
        # A forced move comes with its piece and its cell already chosen.
        forced = self.has('.play[data-forced="true"]')
        if not forced:
            self.press(f'[data-piece="{piece}"][aria-disabled="false"]')
        if piece.isdigit():
            return f'[data-cell="{cell}"]'
        if not forced:
            self.press(f'[data-cell="{cell}"]')
        # The first lesson has no arrows: its unit only takes the facing that it starts on.
        if facing and not self.run("return /learn.bulwark.(step-)?1$/.test(location.hash)"):
            self.press(f'[data-facing="{facing}"]')
        return ".strike"

    def play(self, move):
        self.press(self.aim(move))

    def see(self, screen, selector):
        """Wait for `selector`, and note the faults in the layout under the name `screen`."""
        self.find(selector)
        self.driver.execute_async_script(_AT_REST)
        self.screenshot(screen)
        self.faults += [f"{screen}: {fault}" for fault in self.run(_LAYOUT)]

    def see_sheet(self, screen, opener, selector=""):
        self.press(opener)
        self.see(screen, f"dialog[open] {selector}")
        self.press('dialog[open] header [aria-label="Close"]')
        self.find("body:not(:has(dialog[open]))")

    def screenshot(self, screen):
        if self.screenshots:
            self.driver.save_screenshot(f"{self.screenshots}-{screen}.png")

    def picture(self):
        self.driver.execute_async_script(_AT_REST)
        return Image.open(io.BytesIO(self.driver.get_screenshot_as_png())).convert("RGB")
