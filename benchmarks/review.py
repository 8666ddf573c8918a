"""The wait for a review's first explanation, against five moves by the strongest opponent.

Both are elapsed times on the exported site in Chromium, over the same games.
"""

import json
from collections.abc import Iterator
from statistics import mean
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from benchmarks._bare import RUN, exported_beside_bare
from benchmarks._harness import Builds, Row
from stonetable.games import GAMES
from tools import chromium

_GAMES = 4
_PLAY = """
import json
from time import perf_counter
from stonetable.api.sessions.session import Session
from stonetable.games import GAMES

def play(name, games):
    game, sessions, moves = GAMES[name], [], []
    _, player, *_, strongest = game.opponents.values()
    for seed in range(games):
        position, seat = game.variant("classic").seeded(seed), seed & 1
        while not position.over:
            mover, start = player if position.to_move == seat else strongest, perf_counter()
            position = position.play(mover.choose(position.view(), seed))
            if mover is strongest:
                moves.append(perf_counter() - start)
        sessions.append(Session(position, strongest, seat, seed).saved())
    return json.dumps([sessions, moves])
"""
_KEEP = "([key, text]) => localStorage.setItem(key, text)"
_PRESS_AND_WAIT = """(button) => new Promise((resolve) => {
  const start = performance.now();
  const look = () => document.querySelector(".story") && resolve(performance.now() - start);
  new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
  button.click();
})"""


def measure(builds: Builds) -> Iterator[Row]:
    with exported_beside_bare() as host, sync_playwright() as playwright:
        python, browser = next(host.folder.glob("python-*")).name, chromium.launch(playwright)
        for game in GAMES.values():
            with browser.new_page() as page:
                page.goto(f"{host.address}bare.html")
                job = [f"{host.address}{python}/", f"{_PLAY}\nplay({game.name!r}, {_GAMES})"]
                sessions, moves = json.loads(page.evaluate(RUN, job))
            waits = [_wait(browser, host.address, game.name, each) for each in sessions]
            yield Row(
                f"{game.title}'s first explained move in Chromium, mean elapsed time",
                f"{mean(waits):.2f} s (longest {max(waits):.2f} s)",
                f"five moves by the strongest opponent: {5 * mean(moves):.2f} s",
                mean(waits) / (5 * mean(moves)),
            )


def _wait(browser: Browser, address: str, game: str, session: object) -> float:
    """Seconds from pressing Review, on a finished game's result, until the explanation shows."""
    phone: Any = {"viewport": {"width": 360, "height": 640}, "reduced_motion": "reduce"}
    with browser.new_context(service_workers="block", **phone) as context:
        context.set_default_timeout(120_000)
        page = context.new_page()
        page.goto(f"{address}bare.html")
        kept = json.dumps({"format": 1, "at": 1, "session": session})
        page.evaluate(_KEEP, ["stonetable.history.timed", kept])
        page.evaluate(_KEEP, ["stonetable.preference.view", '"flat"'])
        page.goto(f"{address}#/play/{game}/timed")
        return float(page.get_by_role("button", name="Review").evaluate(_PRESS_AND_WAIT)) / 1000
