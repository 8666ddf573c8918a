"""Chooses each step at random, takes it, and checks the page and its storage afterwards."""

import json
import random
from collections import Counter
from collections.abc import Callable
from datetime import UTC, datetime, time
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Error, FileChooser, Response

from stonetable.daily.calendar import date_of
from stonetable.games import GAMES
from tools.monkey.agreement import Ended, check_agreement, read_ending
from tools.monkey.ledger import FaultError, Ledger
from tools.monkey.tab import Kind, Screen, Tab

FIRST_DAY = 10
PATIENCE = 60.0
"""The seconds after which a page that is not at rest counts as stuck."""

_PROBE = Path(__file__).parents[2] / "web" / "monkey-probe.js"
_DEVICES: list[dict[str, Any]] = [
    {"viewport": {"width": 1100, "height": 720}},
    {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
]
_KEYS = ["Enter", "Enter", "Space", "Tab", "Tab", "Escape", "Home", "End", *"123uUh"]
_KEYS += [f"Arrow{way}" for way in ("Left", "Right", "Up", "Down")]
_TEXTS = ["2", "Wren", "<b>&'\"", "é" * 50, "-1"]
_GAME_ROUTES = ("play", "daily")
_MOVE: tuple[Kind, ...] = ("piece", "cell", "commit", "commit")
"""The first "commit" may only close a card that the press on the cell has opened."""
_HASTE = 0.15
"""The share of steps that are followed by the next before their responses have come."""


class Monkey:
    """An odd seed plays on a phone, and an even one on a desktop."""

    def __init__(self, browser: Browser, site: str, seed: int, *, installs: bool = True) -> None:
        """Without `installs`, the service worker is blocked, which saves fetching Python."""
        self.ledger = Ledger()
        self.steps: list[str] = []
        self.routes: Counter[str] = Counter()
        """How many steps were taken on each kind of screen."""
        self.agreed: set[Ended] = set()
        """Each ending that has been compared with the other screens."""
        self._site, self._seed = site, seed
        self._random = random.Random(seed)
        self._pressed: Counter[tuple[str, str]] = Counter()
        self._errors: list[str] = []
        self._downloads: list[Any] = []
        self._choosers: list[FileChooser] = []
        self._last_game = ""
        self._device = _DEVICES[seed % 2]
        self.context = browser.new_context(
            reduced_motion="reduce",
            timezone_id="UTC",
            service_workers="allow" if installs else "block",
            **self._device,
        )
        self.context.set_default_timeout(PATIENCE * 1000)
        start = datetime.combine(date_of(FIRST_DAY), time(9), UTC).timestamp() * 1000
        settings = json.dumps({"seed": seed, "start": start})
        self.context.add_init_script(f"{_PROBE.read_text()}installMonkey({settings});")
        self.context.on("weberror", lambda it: self._errors.append(it.error.stack or str(it.error)))
        self.context.on("response", self._note_response)
        self._tabs: list[Tab] = []

    def run(self, steps: int) -> None:
        """Take more steps. A `FaultError` gives the seed and every step so far."""
        try:
            if not self._tabs:
                self._open_tab("")
                self._look()
            for _ in range(steps):
                self._step()
            for _ in self._tabs:
                self._tabs.reverse()
                self._look()
        except (FaultError, Error) as error:
            listed = "\n".join(f"{number:5} {step}" for number, step in enumerate(self.steps, 1))
            raise FaultError(f"{listed}\nSeed {self._seed}, after these steps: {error}") from None

    def close(self) -> None:
        self.context.close()

    @property
    def _tab(self) -> Tab:
        return self._tabs[0]

    @property
    def _route(self) -> str:
        return self._screen["address"].removeprefix("#/").partition("/")[0] or "home"

    def _step(self) -> None:
        movable = self._screen["phase"] in ("yours", "curtain")
        playing = movable and self._route in _GAME_ROUTES
        weights: dict[Callable[[], None], float] = {
            self._play: 35 if playing else 10 if movable else 0,
            self._move_and_go: 8 if playing else 0,
            self._go_to_a_game: 0 if playing else 9,
            self._tap: 14 if playing else 45,
            self._double_tap: 7 if playing else 14,
            self._key: 12,
            self._back: 4,
            self._forward: 2,
            self._reload: 2,
            self._other_tab: 4,
            self._go_elsewhere: 1 if playing else 4,
            self._next_day: 0.5,
        }
        self.routes[self._route] += 1
        if playing:
            self._last_game = self._screen["address"].removeprefix("#/")
        hasty = self._random.random() < _HASTE
        if hasty:
            self._log("(slow connection, and no waiting after the next step)")
            self._tab.page.evaluate("monkey.lag()")
        self._random.choices(list(weights), list(weights.values()))[0]()
        self._look(wait=not hasty)
        while self._choosers:
            chooser = self._choosers.pop()
            if self._downloads and chooser.element.evaluate("input => input.isConnected"):
                download = self._random.choice(self._downloads)
                self._log(f"choose the file {download.suggested_filename}")
                chooser.set_files(download.path())
                self._look()

    def _look(self, *, wait: bool = True) -> Screen:
        self._screen = screen = self._tab.look(PATIENCE if wait else 0)
        if self._errors:
            raise FaultError(f"the page had an error. {self._errors[0]}")
        if wait and screen["unrest"]:
            raise FaultError(f"{screen['address']} is stuck: {screen['unrest']}.")
        if screen["failure"]:
            raise FaultError(f"a request failed at {screen['address']}. {screen['failure']}")
        self.ledger.check(json.loads(screen["saves"]))
        if wait:
            self.ledger.may_remove = 0
            if screen["phase"] == "over":
                self._compare_screens(screen)
        return screen

    def _compare_screens(self, screen: Screen) -> None:
        ended = read_ending(self._tab.page, screen["address"], self.ledger.saves)
        if ended and ended not in self.agreed:
            self._log("(compare this ending with the other screens, in another tab)")
            with self.context.new_page() as page:
                check_agreement(page, self._site, ended)
            self._tab.page.bring_to_front()
            self.agreed.add(ended)

    def _log(self, step: str) -> None:
        self.steps.append(f"{self._screen['address'][:44]:44} {step}")

    def _note_response(self, response: Response) -> None:
        if response.status >= 500:
            self._errors.append(f"{response.url} answered {response.status}.")

    def _allow(self, kind: Kind) -> None:
        """Tell the ledger of a loss that the player is about to ask for."""
        if kind == "remove":
            self.ledger.may_remove += 1
        elif kind == "undo":
            self.ledger.may_undo[self._tab.page.url.rpartition("/")[2]] += 1

    def _press(self, index: int, *, twice: bool = False) -> None:
        control = self._screen["controls"][index]
        self._log(f"{'double tap' if twice else 'tap'} {control['name']!r}")
        self._allow(control["kind"])
        if self._tab.press(index, twice=twice) and control["kind"] == "field":
            text = self._random.choice(_TEXTS)
            self._log(f"type {text!r}")
            self._tab.page.keyboard.insert_text(text)

    def _tap(self, *, twice: bool = False) -> None:
        """Press any control. Those pressed least are likeliest, so that every screen is reached."""
        controls = self._screen["controls"]
        if not controls:
            return
        names = [
            (self._route, each["name"] if each["kind"] == "other" else each["kind"])
            for each in controls
        ]
        weights = [1 / (1 + self._pressed[name]) / names.count(name) for name in names]
        (index,) = self._random.choices(range(len(controls)), weights)
        self._pressed[names[index]] += 1
        self._press(index, twice=twice)

    def _double_tap(self) -> None:
        self._tap(twice=True)

    def _key(self) -> None:
        key, times = self._random.choice(_KEYS), self._random.choice([1, 1, 4])
        self._log(f"{'hold' if times > 1 else 'press'} {key}")
        if key in ("u", "U"):
            self._allow("undo")
        elif key in ("Enter", "Space"):
            self._allow(self._screen["focus"])
        for _ in range(times):
            self._tab.page.keyboard.down(key)
        self._tab.page.keyboard.up(key)

    def _play(self) -> None:
        """Play a few moves. Pressing at random would hardly ever finish a game."""
        for _ in range(self._random.randint(1, 4) if self._route in _GAME_ROUTES else 1):
            before = self._look()
            if before["phase"] not in ("yours", "curtain"):
                return
            if not self._make_move(before) and self._route in _GAME_ROUTES:
                raise FaultError(f"{before['address']} is stuck: it takes no move.")

    def _move_and_go(self) -> None:
        """Make a move on a slow connection, and do something else before it is answered."""
        self._log("(slow connection)")
        self._tab.page.evaluate("monkey.lag()")
        for kind in _MOVE:
            self._press_any(kind)
            self._look(wait=False)
        self._random.choice([self._reload, self._back, self._other_tab, self._key, self._tap])()

    def _make_move(self, before: Screen) -> bool:
        """Press a piece, a cell and whatever commits, until the game moves on."""
        for _ in range(4):
            for kind in _MOVE:
                self._press_any(kind)
                after = self._look()
                if (after["ply"], after["phase"]) != (before["ply"], before["phase"]):
                    return True
        return False

    def _press_any(self, kind: Kind) -> None:
        controls = self._screen["controls"]
        found = [index for index, each in enumerate(controls) if each["kind"] == kind]
        empty = [index for index in found if "empty" in controls[index]["name"].lower()]
        if found:
            # In Coterie, a finger's first tap on a cell only previews the move.
            self._press(self._random.choice(empty or found), twice=kind == "cell")

    def _go_to_a_game(self) -> None:
        """Usually the game that was left, so that it gets finished."""
        unfinished = self.ledger.unfinished()
        if self._last_game in unfinished and self._random.random() < 0.8:
            self._open(self._last_game)
        else:
            fresh = [f"{route}/{game}" for route in ("play", "daily") for game in GAMES]
            self._open(self._random.choice(fresh + unfinished[:2]))

    def _go_elsewhere(self) -> None:
        self._open(self._random.choice(["", "", "games", "saves"]))

    def _open(self, route: str) -> None:
        self._log(f"open #/{route}")
        self._tab.open(route)

    def _back(self) -> None:
        self._log("Back")
        self._tab.travel(back=True)

    def _forward(self) -> None:
        self._log("Forward")
        self._tab.travel(back=False)

    def _reload(self) -> None:
        self._log("reload")
        self._tab.page.reload()

    def _next_day(self) -> None:
        self._log("wait until tomorrow")
        self._tab.page.evaluate("monkey.nextDay()")

    def _other_tab(self) -> None:
        """Switch tabs, at times closing the other and opening this address afresh."""
        if len(self._tabs) > 1 and self._random.random() < 0.7:
            self._log("switch tabs")
            self._tabs.reverse()
            self._tab.page.bring_to_front()
            return
        self._log("open this address in a new tab")
        if len(self._tabs) > 1:
            self._tabs.pop().page.close()
        self._open_tab(self._screen["address"].removeprefix("#/"))

    def _open_tab(self, route: str) -> None:
        page = self.context.new_page()
        page.on("download", lambda download: self._downloads.append(download))
        page.on("filechooser", lambda chooser: self._choosers.append(chooser))
        self._tabs.insert(0, Tab(page, self._site, touch="has_touch" in self._device))
        self._tab.open(route)
