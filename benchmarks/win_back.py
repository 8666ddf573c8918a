"""Win it back, over the first 100 dailies as each game's two weakest opponents play them.

The counts are exact, and the same on every machine. The wait is elapsed time on the exported site
in Chromium, against the wait for a review's first explanation of the same games.
"""

from collections.abc import Iterator
from statistics import mean, median, quantiles
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from benchmarks._bare import UNTIL_READY, exported_beside_bare
from benchmarks._harness import Builds, Row
from stonetable.core.game import Game
from stonetable.core.position import Position
from stonetable.daily.best_lines import follows_replies
from stonetable.daily.calendar import Puzzle, puzzle
from stonetable.daily.entries import Entry, key_of
from stonetable.daily.tries import outcome_for
from stonetable.daily.win_back import NATURAL, WinSearch, leads_to
from stonetable.games import GAMES
from tools import chromium
from tools.stand_ins import played_by, take_backs

_DAYS = 100
_TIMED_GAMES = 6
_STORE = "([key, text]) => localStorage.setItem(key, text)"
_PRESS_AND_WAIT = """(button, selector) => new Promise((resolve) => {
  const start = performance.now();
  const look = () => document.querySelector(selector) && resolve(performance.now() - start);
  const changes = { childList: true, attributes: true, subtree: true };
  new MutationObserver(look).observe(document.body, changes);
  button.click();
})"""

Loss = tuple[Puzzle, Position]


def measure(builds: Builds) -> Iterator[Row]:
    for game in GAMES.values():
        yield from counts(game)
    yield from waits()


def _losses(game: Game) -> list[Loss]:
    """Each game of the stand-ins that is a loss or a draw."""
    games = [
        (day, played_by(player, day.deal, day.deal.number))
        for day in (puzzle(game, number) for number in range(1, _DAYS + 1))
        for player in list(game.opponents.values())[:2]
    ]
    return [(day, end) for day, end in games if outcome_for(day.deal.seat, end) <= 0]


def counts(game: Game) -> Iterator[Row]:
    losses = _losses(game)
    won = natural = 0
    rewound, replies, taken_back = [], [], []
    for (deal, _), end in losses:
        search = WinSearch(deal)
        ply, win = rewind = search.rewind(end)
        replies.append(search.replies)
        sound = leads_to(end.history()[ply], win) and follows_replies(deal, win)
        won += sound and outcome_for(deal.seat, win) > 0
        natural += ply > deal.seat and search.win_from(end.history()[ply], NATURAL) is not None
        rewound.append((len(end.moves) - ply + 1) // 2)
        taken_back.append(take_backs(search, deal.seat, rewind))
    name, lost = game.title, f"{len(losses)} not won, of {2 * _DAYS} games"
    yield Row(f"{name}: won back", f"{won}", lost, won / len(losses))
    yield Row(
        f"{name}: won back by obvious moves, from after the deal",
        f"{natural}",
        lost,
        natural / len(losses),
    )
    turns = median((len(end.moves) - day.deal.seat + 1) // 2 for day, end in losses)
    for what, figures, baseline, base in [
        ("the player's moves rewound", rewound, "a player's moves in a game", turns),
        ("replies that a rewind works out", replies, "a player's moves in a game", turns),
        (
            "take-backs, trying the greatest gain first",
            taken_back,
            "moves rewound",
            median(rewound),
        ),
    ]:
        spread = f"nine in ten within {quantiles(figures, n=10)[-1]:.0f}, most {max(figures)}"
        figure = f"median {median(figures):g} ({spread})"
        yield Row(f"{name}: {what}", figure, f"{baseline}: {base:g}", median(figures) / base)


def waits() -> Iterator[Row]:
    with exported_beside_bare() as host, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for game in GAMES.values():
            losses = _losses(game)[: 2 * _TIMED_GAMES : 2]
            rewinds, reviews = zip(*_waits(browser, host.address, losses), strict=True)
            yield Row(
                f"{game.title}: the wait for a rewind in Chromium, mean of {len(losses)}",
                f"{mean(rewinds):.2f} s (longest {max(rewinds):.2f} s)",
                f"a review's first explanation: {mean(reviews):.2f} s",
                mean(rewinds) / mean(reviews),
            )


def _waits(browser: Browser, address: str, losses: list[Loss]) -> Iterator[tuple[float, float]]:
    """Seconds from pressing Win it back, and then Review, on each game's result."""
    phone: Any = {"viewport": {"width": 360, "height": 640}, "reduced_motion": "reduce"}
    with browser.new_context(service_workers="block", **phone) as context:
        context.set_default_timeout(120_000)
        page = context.new_page()
        page.goto(f"{address}bare.html")
        page.evaluate(_STORE, ["stonetable.preference.view", '"flat"'])
        page.goto(address)
        page.evaluate(UNTIL_READY)
        for day, end in losses:
            game, number = day.deal.game.name, day.deal.number
            entry = Entry(number, number)
            for position in end.history()[1:]:
                entry = entry.after(position, day, today=number, at=0)
            page.evaluate(_STORE, [f"stonetable.{key_of(game, number)}", entry.text()])
            seconds = []
            for action, shown in [("win-back", '[data-outlook="known"]'), ("review", ".story")]:
                page.goto(f"{address}#/daily/{game}/{number}")
                button = page.locator(f'[data-action="{action}"]')
                seconds.append(button.evaluate(_PRESS_AND_WAIT, shown) / 1000)
            yield seconds[0], seconds[1]
