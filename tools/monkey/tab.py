"""One tab, as the monkey sees and presses it. `web/monkey-probe.js` runs in the page."""

import time
from typing import Literal, TypedDict, cast

from playwright.sync_api import Error, Page

Kind = Literal["cell", "piece", "idle", "commit", "remove", "undo", "field", "other"]

DOUBLE_TAP_SECONDS = 0.15


class Control(TypedDict):
    name: str
    kind: Kind
    """A "piece" can be played now, and an "idle" one cannot."""


class Screen(TypedDict):
    address: str
    unrest: str
    """Why the page is not at rest, or empty."""
    failure: str
    """The message of a failed request, or empty."""
    phase: str
    """Empty unless a board can be played on, with no sheet over it."""
    ply: int
    focus: Kind
    controls: list[Control]
    saves: str
    """All of local storage, as JSON."""


class Tab:
    def __init__(self, page: Page, site: str, *, touch: bool) -> None:
        self.page = page
        self._site = site
        self._touch = touch
        self._devtools = page.context.new_cdp_session(page)

    def open(self, route: str) -> None:
        self.page.goto(f"{self._site}#/{route}")

    def look(self, patience: float) -> Screen:
        """Describe the page once it is at rest, or after `patience` seconds."""
        try:
            return self._look(patience)
        except Error as error:
            # The page may reload itself, as it does for a new version.
            if "context was destroyed" not in error.message:
                raise
            self.page.wait_for_load_state()
            return self._look(patience)

    def _look(self, patience: float) -> Screen:
        return cast(Screen, self.page.evaluate("ms => monkey.look(ms)", patience * 1000))

    def travel(self, *, back: bool) -> None:
        """Press Back or Forward, unless that would leave the site."""
        history = self._devtools.send("Page.getNavigationHistory")
        index = history["currentIndex"] + (-1 if back else 1)
        entries = history["entries"]
        if 0 <= index < len(entries) and entries[index]["url"].startswith(self._site):
            self.page.go_back() if back else self.page.go_forward()

    def press(self, index: int, *, twice: bool = False) -> bool:
        """Press a control of the last `look`. Returns False if it has gone or is covered."""
        point = self.page.evaluate("index => monkey.reach(index)", index)
        if not point:
            return False
        start = time.time()
        self._press_at(point[0], point[1], start)
        if twice:
            # The events' times make it a double tap, however slow the machine is.
            self.page.wait_for_timeout(DOUBLE_TAP_SECONDS * 1000)
            self._press_at(point[0], point[1], start + DOUBLE_TAP_SECONDS)
        return True

    def _press_at(self, x: float, y: float, at: float) -> None:
        if self._touch:
            for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                touch = {"type": kind, "touchPoints": points, "timestamp": at}
                self._devtools.send("Input.dispatchTouchEvent", touch)
        else:
            for kind in ("mousePressed", "mouseReleased"):
                mouse = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
                self._devtools.send("Input.dispatchMouseEvent", {**mouse, "timestamp": at})
