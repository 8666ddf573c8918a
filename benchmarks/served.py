"""The served site in Chromium: its first reply on a slow link, and its requests after that."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from time import perf_counter
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks._harness import Builds, Row, timing_row
from benchmarks._link import Link, gzip_host, linked
from stonetable.daily.calendar import number_of, puzzle
from stonetable.export.contents import site_files
from stonetable.games import GAMES
from tools import chromium
from tools.runtime import compile_bytecode, install_runtime
from tools.serving import serving

_BITS_A_SECOND, _ROUND_TRIP = 9e6, 0.06
_ROUNDS = 3
_GAME = "coterie"
_REMOTE = "stonetable.test"
"""The browser resolves it to loopback, but the page treats it as any other host."""

_SET_UP = """
localStorage.setItem("stonetable.preference.view", '"flat"');
window.python = { ready: false, asked: [], answered: 0, at: 0 };
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => {
      python.ready ||= data.kind === "ready";
      python.answered += data.kind === "response";
      python.at = performance.now();
    });
  }
  postMessage(message) {
    if (message.name) python.asked.push(message.name);
    super.postMessage(message);
  }
};"""
_REVIEWED = """() => python.asked.some((name) => name === "judge" || name === "explain")
  && python.answered === python.asked.length && performance.now() - python.at > 2000"""


def measure(builds: Builds) -> Iterator[Row]:
    compile_bytecode(exact=True)
    install_runtime()
    with (
        serving() as address,
        gzip_host(site_files(date.today())) as static_port,
        linked(urlsplit(address).port or 0, _BITS_A_SECOND, _ROUND_TRIP) as served,
        linked(static_port, _BITS_A_SECOND, _ROUND_TRIP) as static,
        sync_playwright() as playwright,
        chromium.launch(playwright, f"--host-resolver-rules=MAP {_REMOTE} 127.0.0.1") as browser,
    ):
        takeover = _after_takeover(browser, served)
        rounds = [
            [_first_reply(browser, each) for each in (served, static)] for _ in range(_ROUNDS)
        ]
    ours, theirs = zip(*rounds, strict=True)
    yield timing_row("the served daily's first reply, at 9 Mbit/s", ours, "the static site", theirs)
    yield takeover


def _first_reply(browser: Browser, link: Link) -> float:
    """From an empty cache until the opponent has answered a move that is made at once."""
    deal = puzzle(GAMES[_GAME], number_of(date.today())).deal
    moves = deal.line().moves
    with _visit(browser) as page:
        began = perf_counter()
        page.goto(f"http://{_REMOTE}:{link.port}/#/daily/{_GAME}", wait_until="commit")
        _play(page, deal.seat, moves[deal.seat])
        page.wait_for_selector(f'.play[data-ply="{deal.seat + 2}"]')
        return perf_counter() - began


def _after_takeover(browser: Browser, link: Link) -> Row:
    """Every request that reaches the server counts, those for files too."""
    deal = puzzle(GAMES[_GAME], number_of(date.today())).deal
    moves = deal.line().moves
    with _visit(browser) as page:
        # Only a loopback name can install without TLS. A few visits to home show it to be far away.
        page.goto(f"http://localhost:{link.port}/")
        while not page.evaluate("python.ready && navigator.serviceWorker.controller !== null"):
            for route in (f"learn/{_GAME}", ""):
                page.evaluate("route => { location.hash = `/${route}` }", route)
                page.wait_for_timeout(500)
            if page.evaluate("performance.now()") > 180_000:
                raise RuntimeError("The tab did not take over.")
        page.wait_for_timeout(2000)
        before, link.requests[:] = page.evaluate("python.asked.length"), []
        page.evaluate(f"location.hash = '/daily/{_GAME}'")
        for ply in range(deal.seat, len(moves), 2):
            _play(page, ply, moves[ply])
        _press(page, '[data-action="review"]')
        page.wait_for_function(_REVIEWED)
        asked = page.evaluate("python.asked.length") - before
    return Row(
        "requests to the server in a whole game and its review, after the tab has taken over",
        " ".join([str(len(link.requests)), *link.requests]),
        f"answered in the tab: {asked}",
        len(link.requests) / asked,
    )


@contextmanager
def _visit(browser: Browser) -> Iterator[Page]:
    with browser.new_context(reduced_motion="reduce") as context:
        context.set_default_timeout(120_000)
        context.add_init_script(_SET_UP)
        yield context.new_page()


def _play(page: Page, ply: int, move: str) -> None:
    piece, cell = move.split("@")
    page.wait_for_selector(f'.play[data-ply="{ply}"][data-settled="true"]')
    _press(page, f'[data-piece="{piece}"][aria-disabled="false"]')
    page.hover(f'[data-cell="{cell}"]')
    _press(page, f'[data-cell="{cell}"]')


def _press(page: Page, selector: str) -> None:
    page.wait_for_selector(selector)
    # Ending the gesture lets the press guard take a press that follows another at once.
    page.evaluate("dispatchEvent(new PointerEvent('pointercancel'))")
    page.click(selector)
