"""After a game ends, checks that the other screens tell the same story as its ending."""

import json
import re
import time
from typing import NamedTuple

from playwright.sync_api import Locator, Page

from tools.monkey.ledger import FaultError

_MEDALS = (None, "bronze", "silver", "gold")
_LADDER_WORDS = {
    ("win", False): "won",
    ("win", True): "won with help",
    ("draw", False): "drawn",
    ("draw", True): "drawn",
    ("loss", False): "lost",
    ("loss", True): "lost",
}
_STORY = """(element) => ({
  outcome: (element.querySelector("[data-outcome]") ?? element).dataset.outcome ?? null,
  number: Number(element.querySelector("[data-try]")?.dataset.try ?? 0),
  helped: !!element.querySelector("[data-helped=true]"),
  medal: element.querySelector(".medal")?.dataset.medal ?? null,
})"""


class Story(NamedTuple):
    outcome: str | None
    number: int
    """The try's number at a daily, or 0."""
    helped: bool
    medal: str | None


class Ended(NamedTuple):
    """A finished game against an opponent, and what its ending says."""

    game: str
    row: str
    """Its id in Your games."""
    day: int
    ladder: str | None
    """The opponent, if the game counts on the ladder."""
    story: Story


def read_ending(page: Page, address: str, saves: dict[str, str]) -> Ended | None:
    """The game whose ending is on the page, if there is one."""
    match address.removeprefix("#/").split("/"):
        case ["daily", game, day, *line] if day.isdecimal():
            number, moves, ladder = int(day), "".join(line), None
        case ["play", game, name] if f"history.{name}" in saves:
            session = json.loads(saves[f"history.{name}"])["session"]
            if not session["opponent"] or session["kind"] == "friends_game":
                return None
            moves = session.get("counted", {}).get("line", "")
            number = session["day"] if moves else 0
            ladder = session["opponent"] if session["ranked"] else None
        case _:
            return None
    told = page.locator(".ending[data-outcome]").evaluate_all(f"all => all.map({_STORY})")
    if not told:
        return None
    story = Story(**told[0])
    if story.number == 1:
        return Ended(game, f"daily-{number}", number, ladder, story)
    held = number and f'"{moves}"' in saves[f"daily.{game}.{number}"]
    row = f"try-{number}-{moves}" if held else address.rpartition("/")[2]
    return Ended(game, row, number, ladder, story)


def check_agreement(page: Page, site: str, ended: Ended, patience: float = 20) -> None:
    """Visit the other screens in `page`, and raise `FaultError` if one of them disagrees.

    Home draws from its cache at first, so a screen has `patience` seconds to come to agree.
    """
    rows = _rows(page, site, ended.game)
    row = rows.get(ended.row)
    if row and ended.story.outcome != "win" and not ended.day:
        # An ending mentions help only after a win.
        row = row._replace(helped=False)
    _require("Your games", row, ended.story)
    if ended.ladder:
        _check_ladder(page, site, ended)
    if ended.day:
        tries = [each for name, each in rows.items() if name.split("-")[1:2] == [str(ended.day)]]
        _check_day(page, site, ended, tries, patience)


def _rows(page: Page, site: str, game: str) -> dict[str, Story]:
    page.goto(f"{site}#/games")
    finished = page.locator('[data-games="finished"]')
    finished.wait_for()
    while (more := finished.locator(":scope > button")).count():
        more.click()
    # A row has a picture once Python has read its game.
    page.wait_for_function(
        "() => [...document.querySelectorAll('[data-games=finished] li[data-id]')]"
        ".every((row) => row.querySelector('.thumbnail [data-side], [data-outcome]'))"
    )
    found = finished.locator(f'li[data-game="{game}"]').evaluate_all(
        f"rows => rows.map((row) => [row.dataset.id, ({_STORY})(row)])"
    )
    return {name: Story(**story) for name, story in found}


def _check_ladder(page: Page, site: str, ended: Ended) -> None:
    page.goto(f"{site}#/ladder/{ended.game}")
    rung = page.locator(f'.rung[data-opponent="{ended.ladder}"]')
    counted = re.findall(r"\d+ ([a-z ]+)", rung.locator(".rung-record").text_content() or "")
    words = _LADDER_WORDS[ended.story.outcome or "", ended.story.helped]
    _require("The ladder", words if words in counted else counted, words)


def _check_day(page: Page, site: str, ended: Ended, tries: list[Story], patience: float) -> None:
    """The day's medal is the best of its rows that had no help, or else the best with help."""
    medals = [(each.medal, each.helped) for each in tries if each.medal]
    best = max(
        medals, key=lambda each: (not each[1], _MEDALS.index(each[0])), default=(None, False)
    )
    calendar = f'.month a[href="#/daily/{ended.game}/{ended.day}"]'
    card = f'.game-card[data-game="{ended.game}"]'
    today = f'{card}[data-day="{ended.day}"] .puzzles [data-action="daily"]'
    for screen, route, ready, mark in [
        ("The calendar", f"days/{ended.game}", ".month", calendar),
        ("Home", "", f"{card}[data-day]", today),
    ]:
        page.goto(f"{site}#/{route}")
        page.locator(ready).wait_for()
        # The calendar shows one month, and home only today.
        for shown in page.locator(mark).all():
            deadline = time.monotonic() + patience
            while _medal_in(shown) != best and time.monotonic() < deadline:
                page.wait_for_timeout(50)
            _require(screen, _medal_in(shown), best)


def _medal_in(mark: Locator) -> tuple[str | None, bool]:
    story = Story(**mark.evaluate(_STORY))
    return story.medal, story.helped


def _require(screen: str, shown: object, expected: object) -> None:
    if shown != expected:
        raise FaultError(f"{screen} shows {shown}, and should show {expected}.")
